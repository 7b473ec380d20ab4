#include "app/deck_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "project/bundled.hpp"

namespace deckle {
namespace {

std::string flag_for(std::string_view key) {
  std::string flag = "--" + std::string(key);
  std::replace(flag.begin(), flag.end(), '_', '-');
  return flag;
}

Names comma_separated(const Names& values) {
  Names items;
  for (const std::string& value : values) {
    for (const std::string_view item : split(value, ',')) items.emplace_back(trim(item));
  }
  return items;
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
                              : key.name == "paper"           ? "SIZE"
                                                              : "X,Y";
    options.push_back({flag_for(key.name), value, std::string(key.help.substr(0, key.help.size() - 1))});
  }
  return options;
}

Option only_option() {
  return {"--only", "GLOB", "Only the cards whose ids match, as in 'base/patient/*'", Option::Use::repeated};
}

Option strict_option() { return {"--strict", "", "Treats preflight warnings as errors"}; }

std::vector<std::pair<std::string, Setting>> read_print_flags(const Arguments& arguments) {
  std::vector<std::pair<std::string, Setting>> flags;
  for (const Key& key : print_keys().keys) {
    if (const auto setting = arguments.get(flag_for(key.name))) flags.emplace_back(key.name, *setting);
  }
  return flags;
}

Request read_request(const Arguments& arguments) {
  Request request{{},
                  {std::nullopt, arguments.all("--param")},
                  comma_separated(arguments.all("--sets")),
                  read_print_flags(arguments),
                  arguments.has("--fresh")};
  if (const auto seed = arguments.get("--seed")) request.overrides.seed = seed->integer(-largest_seed, largest_seed);
  request.deck = find_deck(arguments.get_or("DECK", "").text());
  return request;
}

CardRefs chosen_cards(const Project& project, const Arguments& arguments) {
  return project.matching(comma_separated(arguments.all("--only")), project.deck().file);
}

std::filesystem::path output_path(const Arguments& arguments, const std::string& name) {
  const Setting setting = arguments.get_or("--output", "out/");
  const std::filesystem::path path = setting.text();
  std::error_code error;
  if (path.empty()) throw setting.mismatch("a file name", "leave -o out to write to out/");
  const std::string wanted = std::filesystem::path(name).extension().string();
  if (!path.has_filename() || (!path.has_extension() && std::filesystem::is_directory(path, error))) return path / name;
  // A slip here could otherwise overwrite the deck itself.
  const Names others{".yaml", ".yml", ".csv", ".tsv",  ".json", ".lua",
                     ".lock", ".svg", ".jpg", ".jpeg", ".png",  ".pdf"};
  const std::string extension = lower(path.extension().string());
  if (extension != wanted && has(others, extension)) {
    throw setting.mismatch(fmt::format("a {} file", wanted),
                           "'build' writes PDF, and 'preview' and 'export' write PNG");
  }
  return path;
}

}  // namespace deckle
