#include "app/cli/deck_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/console.hpp"
#include "app/cli/typed_values.hpp"
#include "project/bundled.hpp"

namespace deckle {
namespace {

std::string flag_for(std::string_view key) {
  std::string flag = "--" + std::string(key);
  std::replace(flag.begin(), flag.end(), '_', '-');
  return flag;
}

}  // namespace

Options deck_options() {
  return {
      {"DECK", "", "A deck file, or the name of a bundled deck", Option::Use::required},
      {"--sets", "A,B|all", "The sets to use; by default those that are not optional", Option::Use::repeated},
      {"--seed", "N", "Replaces the deck's seed"},
      {"--param", "NAME=VALUE", "Replaces a param; the value is YAML", Option::Use::repeated},
      {"--fresh", "", "Draws the cards as if there were no lock"},
  };
}

Options print_options(const Names& keys) {
  Options options;
  for (const Key& key : print_keys().keys) {
    if (!keys.empty() && !has(keys, key.name)) continue;
    const std::string value = key.type == Key::Type::choice   ? join({key.choices.begin(), key.choices.end()}, "|")
                              : key.type == Key::Type::length ? "LENGTH"
                              : key.type == Key::Type::flag   ? ""
                              : key.type == Key::Type::file   ? "FILE.icc"
                              : key.name == "max_dpi"         ? "N|none"
                              : key.name == "paper"           ? "SIZE"
                                                              : "X,Y";
    options.push_back({flag_for(key.name), value, std::string(key.help.substr(0, key.help.size() - 1))});
  }
  return options;
}

Options drawing_options() {
  return deck_options() + Options{{"--lang", "TAG", "One of the deck's languages, such as de"}};
}

Option only_option() {
  return {"--only", "GLOB", "Only the cards whose ids match, as in 'base/patient/*'", Option::Use::repeated};
}

Option strict_option() { return {"--strict", "", "Treats preflight warnings as errors"}; }

PrintOptions read_print_options(const Arguments& arguments) {
  PrintOptions options;
  Diagnostics problems;
  for (const Key& key : print_keys().keys) {
    const auto setting = arguments.get(flag_for(key.name));
    if (setting)
      problems.attempt(
          [&] { options.set(key.name, key.type == Key::Type::flag ? setting->part(Value(true)) : *setting); });
  }
  problems.throw_if_errors();
  return options;
}

DeckOptions read_deck_flags(const Arguments& arguments) {
  DeckOptions options;
  if (const auto seed = arguments.get("--seed")) options.overrides.seed = parse_seed(seed->text());
  for (const std::string& param : arguments.all("--param")) options.overrides.params.push_back(parse_param(param));
  options.sets = {comma_separated(arguments.all("--sets")), Location::of_flag("--sets")};
  options.print = read_print_options(arguments);
  options.language.tag = arguments.get("--lang");
  options.progress = progress_bar();
  options.fresh = arguments.has("--fresh");
  return options;
}

DeckOptions read_deck_options(const Arguments& arguments, Files& files) {
  DeckOptions options = read_deck_flags(arguments);
  options.deck = find_deck(arguments.get_or("DECK", "").text(), files);
  Paths named;
  if (const auto profile = arguments.get("--profile")) named.push_back(profile->path());
  for (const ParamOverride& param : options.overrides.params) {
    if (const std::string* text = param.written.text()) named.push_back(options.deck.parent_path() / *text);
  }
  for (const auto& file : named) {
    if (files.is_file(file)) files.allow(file);
  }
  return options;
}

Project open_to_draw(const Arguments& arguments, Files& files, bool as_printed) {
  DeckOptions options = read_deck_options(arguments, files);
  options.as_printed = as_printed;
  options.will_draw = true;
  return {std::move(options), files};
}

CardRefs chosen_cards(const Project& project, const Arguments& arguments) {
  return project.matching(comma_separated(arguments.all("--only")));
}

Target default_output(const std::string& name, const Files& files) {
  const std::filesystem::path folder = "out";
  if (files.is_link(folder)) {
    throw Error(Location::of_file(folder),
                fmt::format("this is a link to {}, so nothing was written", real_path(folder).string()),
                "remove the link; or, if you mean to write there, say so with -o");
  }
  return {folder / name};
}

Target output_file(const Arguments& arguments, const std::string& name, const Files& files) {
  const auto setting = arguments.get("--output");
  if (!setting) return default_output(name, files);
  Target target{setting->text(), true};
  const std::filesystem::path& path = target.path;
  if (path.empty()) throw setting->mismatch("a file name", "leave -o out to write to out/");
  if (!path.has_filename() || (!path.has_extension() && files.is_folder(path))) return {path / name};
  const std::string wanted = std::filesystem::path(name).extension().string();
  const std::string extension = lower(path.extension().string());
  if (extension == wanted) return target;
  // A slip here could otherwise overwrite a file of this deck, or of another.
  const Names others{".yaml", ".yml",  ".csv", ".tsv", ".xlsx", ".ods", ".json",
                     ".lua",  ".lock", ".svg", ".jpg", ".jpeg", ".png", ".pdf"};
  if (has(others, extension)) {
    throw setting->mismatch(fmt::format("a {} file", wanted),
                            "'build' writes PDF, and 'preview' and 'export' write PNG");
  }
  if (wanted != ".csv" && holds_other_kind(target, wanted == ".pdf" ? "%PDF" : "\x89PNG")) {
    throw Error(Location::of_file(path), fmt::format("this is not a {} file, so it was not replaced", wanted),
                "write to another place");
  }
  return target;
}

}  // namespace deckle
