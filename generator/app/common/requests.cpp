#include "app/common/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/common/console.hpp"
#include "app/common/typed_values.hpp"
#include "core/numbers.hpp"
#include "project/bundled.hpp"
#include "project/selection.hpp"

namespace deckle {
namespace {

void refuse_unless(bool applies, const Arguments& arguments, const std::string& flag, std::string hint) {
  if (applies || !arguments.has(flag)) return;
  throw Error(Location::of_flag(flag), fmt::format("{} does not apply to --to {}", flag, arguments.text("--to")),
              std::move(hint));
}

}  // namespace

std::string flag_for(std::string_view key) {
  std::string flag = "--" + std::string(key);
  std::replace(flag.begin(), flag.end(), '_', '-');
  return flag;
}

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
  const std::map<std::string_view, std::string> forms{
      {"paper", "SIZE"},      {"margin", "LENGTHS"}, {"gap", "LENGTH|X,Y"},  {"grid", "CxR"},
      {"back_offset", "X,Y"}, {"max_dpi", "N|none"}, {"profile", "FILE.icc"}};
  Options options;
  for (const Key& key : print_keys().keys) {
    if (!keys.empty() && !has(keys, key.name)) continue;
    const std::string value = key.type == Key::Type::choice ? join({key.choices.begin(), key.choices.end()}, "|")
                              : key.type == Key::Type::flag ? ""
                                                            : value_at(forms, key.name).value_or("LENGTH");
    options.push_back({flag_for(key.name), value, std::string(key.help.substr(0, key.help.size() - 1))});
  }
  return options;
}

Options box_print_options() {
  return print_options({"paper", "margin", "ink", "max_dpi", "lossless", "color", "profile"});
}

Options drawing_options() {
  return deck_options() + Options{{"--lang", "TAG", "One of the deck's languages, such as de"}};
}

PrintOptions read_print_options(const Arguments& arguments) {
  PrintOptions options;
  Diagnostics problems;
  for (const Key& key : print_keys().keys) {
    const auto setting = arguments.get(flag_for(key.name));
    if (setting)
      problems.attempt([&] {
        options.set(key.name,
                    key.type == Key::Type::flag ? setting->part(Value(setting->text() != "false")) : *setting);
      });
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
  options.since = arguments.get("--since");
  options.will_lock = arguments.has("--lock");
  return options;
}

DeckOptions read_deck_options(const Arguments& arguments, Files& files) {
  DeckOptions options = read_deck_flags(arguments);
  options.deck = find_deck(arguments.text("DECK"), files);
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

Options playtest_options() {
  return {
      {"--games", "N", "How many games to play"},
      {"--players", "N", "How many players sit at the table"},
      {"--rule", "NAME=VALUE", "Sets one of the game's rule switches", Option::Use::repeated},
      {"--bot", "A,B", "How the players choose: random, greedy, smart or a strategy; several take turns at the seats"},
  };
}

PlaytestOptions read_playtest_options(const Arguments& arguments) {
  PlaytestOptions options{arguments.get("--games"), arguments.get("--players"), arguments.get("--bot")};
  for (const std::string& rule : arguments.all("--rule")) {
    const auto [name, choice] = split_assignment(rule);
    options.rules.emplace_back(choice ? parse_value("--rule", *choice)->to_value() : Value(),
                               Location::of_flag("--rule"), name);
  }
  options.replay = arguments.get("--replay");
  return options;
}

ExportOptions read_export_options(const Arguments& arguments) {
  const auto target = arguments.get_or("--to", "").choice<ExportTarget>(export_target_names);
  refuse_unless(target == ExportTarget::png, arguments, "--bleed", "the target fixes the bleed");
  refuse_unless(target == ExportTarget::png || target == ExportTarget::tts || target == ExportTarget::vtt ||
                    target == ExportTarget::cricut,
                arguments, "--dpi", "the service fixes the pixel sizes");
  refuse_unless(target == ExportTarget::tts, arguments, "--url-base", "it is for --to tts");
  const Setting dpi = arguments.get_or("--dpi", target == ExportTarget::vtt ? format_number(vtt_dpi) : "300");
  ExportOptions options{target, {dpi.number(1, 1e9), dpi.where()}, arguments.get_or("--bleed", "0").length()};
  if (const auto url = arguments.get("--url-base")) {
    if (url->text().find("://") == std::string::npos) throw url->mismatch("a full address", "start it with https://");
    options.url_base = url->text();
  }
  return options;
}

std::vector<Setting> read_tests(const Arguments& arguments, const std::string& flag) {
  return mapped(arguments.all(flag), [&](const std::string& typed) {
    std::string_view text = trim(typed);
    if (text.starts_with("${") && text.ends_with('}')) text = text.substr(2, text.size() - 3);
    return Setting(Value(std::string(text)), Location::of_flag(flag), flag);
  });
}

CardRefs chosen_cards(const Project& project, const Arguments& arguments) {
  return matching_cards(project, comma_separated(arguments.all("--only")));
}

}  // namespace deckle
