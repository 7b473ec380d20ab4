#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// Only what is impossible reads 0%, and only what is certain 100%.
std::string percent(double chance) {
  constexpr double least = 0.0001;
  if (chance > 0 && chance < least) return "<0.01%";
  if (chance < 1 && chance > 1 - least) return ">99.99%";
  return fmt::format("{:.2f}%", 100 * chance);
}

void print_odds(const TestOdds& odds) {
  print_line(fmt::format("\n{}: {}", printable(odds.test), counted(odds.cards, "card")));
  std::vector<Names> rows{{"  drawn", "exactly", "at least"}};
  for (std::size_t number = 0; number <= std::min(odds.cards, odds.exactly.size() - 1); ++number) {
    rows.push_back({fmt::format("  {}", number), percent(odds.exactly[number]), percent(odds.at_least[number])});
  }
  print_table(rows);
}

void run_odds(const Arguments& arguments, Files& files) {
  const auto draw = arguments.get("--draw");
  if (!draw) throw Error(Location::of_flag("--draw"), "this is needed", "say how many cards are drawn, as in --draw 7");
  const std::vector<Setting> tests = read_tests(arguments, "--where");
  if (tests.empty()) {
    throw Error(Location::of_flag("--where"), "this is needed",
                "say which cards you hope for, as in --where \"cost < 3\"");
  }
  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  const DrawOdds odds =
      draw_odds(project, chosen_cards(project, arguments), read_tests(arguments, "--among"), *draw, tests);
  report(odds.warnings);
  if (arguments.has("--json")) return print_text(json_document(odds.to_value(), 2));

  print_line(fmt::format("{}: drawing {} of {}", printable(project.deck().name), odds.each.front().exactly.size() - 1,
                         counted(odds.pile, "card")));
  for (const TestOdds& test : odds.each) print_odds(test);
  if (tests.size() > 1) print_line("\nAt least one of each: " + percent(odds.all));
}

}  // namespace

Command odds_command() {
  return {"odds",
          "Give the exact chances of drawing certain cards",
          {"deckle odds pyrrameds --draw 8 --where \"kind == 'red'\"",
           "deckle odds skirmish --draw 3 --where \"type == 'Spell'\" --among \"faction == 'Tidewatch'\"",
           "deckle odds pyrrameds --draw 4 --where kind --where needs --json"},
          deck_options() +
              Options{{"--draw", "N", "How many cards are drawn"},
                      {"--where", "EXPR", "The cards that you hope for, as a test in Lua", Option::Use::repeated},
                      {"--among", "EXPR", "Draws only from the cards that pass this test", Option::Use::repeated},
                      only_option(),
                      {"--json", "", "Prints JSON"}},
          run_odds};
}

}  // namespace deckle
