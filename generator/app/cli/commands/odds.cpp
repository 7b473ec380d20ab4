#include <fmt/format.h>

#include <algorithm>

#include "app/cli/console.hpp"
#include "app/cli/deck_options.hpp"
#include "app/cli/typed_values.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "project/rating/draw_odds.hpp"

namespace deckle {
namespace {

Value to_value(const TestOdds& odds) {
  return Value(Map{{"exactly", Value(List(odds.exactly.begin(), odds.exactly.end()))},
                   {"at_least", Value(List(odds.at_least.begin(), odds.at_least.end()))}});
}

Value to_value(const DrawOdds& odds) {
  if (odds.each.size() == 1) return to_value(odds.each.front());
  List each;
  for (const TestOdds& test : odds.each) each.push_back(to_value(test));
  return Value(Map{{"each", Value(std::move(each))}, {"all", Value(odds.all)}});
}

/// Only what is impossible reads 0%, and only what is certain 100%.
std::string percent(double chance) {
  constexpr double least = 0.0001;
  if (chance > 0 && chance < least) return "<0.01%";
  if (chance < 1 && chance > 1 - least) return ">99.99%";
  return fmt::format("{:.2f}%", 100 * chance);
}

void print_odds(const Setting& test, const TestOdds& odds) {
  print_line(fmt::format("\n{}: {}", printable(test.text()), counted(odds.cards, "card")));
  std::vector<Names> rows{{"  drawn", "exactly", "at least"}};
  for (std::size_t number = 0; number <= std::min(odds.cards, odds.exactly.size() - 1); ++number) {
    rows.push_back({fmt::format("  {}", number), percent(odds.exactly[number]), percent(odds.at_least[number])});
  }
  print_table(rows);
}

void run_odds(const Arguments& arguments) {
  const auto draw = arguments.get("--draw");
  if (!draw) throw Error(Location::of_flag("--draw"), "this is needed", "say how many cards are drawn, as in --draw 7");
  std::vector<Setting> tests;
  for (const std::string& text : arguments.all("--where")) tests.push_back(parse_test(text));
  if (tests.empty()) {
    throw Error(Location::of_flag("--where"), "this is needed",
                "say which cards you hope for, as in --where 'cost < 3'");
  }
  Files files;
  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  const CardRefs pile = chosen_cards(project, arguments);
  const DrawOdds odds = draw_odds(project, pile, *draw, tests);
  if (arguments.has("--json")) return print_text(json_document(to_value(odds), 2));

  print_line(fmt::format("{}: drawing {} of {}", printable(project.deck().name), odds.each.front().exactly.size() - 1,
                         counted(pile.size(), "card")));
  for (std::size_t test = 0; test < tests.size(); ++test) print_odds(tests[test], odds.each[test]);
  if (tests.size() > 1) print_line("\nAt least one of each: " + percent(odds.all));
}

}  // namespace

Command odds_command() {
  return {"odds",
          "Give the exact chances of drawing certain cards",
          {"deckle odds pyrrameds --draw 8 --where 'kind == \"red\"'",
           "deckle odds pyrrameds --draw 4 --where kind --where needs --json"},
          deck_options() +
              Options{{"--draw", "N", "How many cards are drawn"},
                      {"--where", "EXPR", "The cards that you hope for, as a test in Lua", Option::Use::repeated},
                      only_option(),
                      {"--json", "", "Prints JSON"}},
          run_odds};
}

}  // namespace deckle
