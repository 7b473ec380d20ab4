#include <fmt/format.h>

#include <cmath>

#include "app/cli/command.hpp"
#include "app/cli/worth_text.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "project/output/table_picture.hpp"
#include "project/rating/playtest.hpp"

namespace deckle {
namespace {

/// The value and the interval, as two cells.
Names cells_of(const Estimate& estimate, const Figure& figure) {
  if (!estimate.value) return {"none", ""};
  const int decimals = figure.scale == Figure::Scale::share ? 3 : std::abs(*estimate.value) < 10 ? 2 : 1;
  const auto text = [&](double number) { return fmt::format("{:.{}f}", number, decimals); };
  return {text(*estimate.value),
          estimate.interval ? text(estimate.interval->low) + " to " + text(estimate.interval->high) : ""};
}

void print_findings(const std::vector<Finding>& findings) {
  std::vector<Names> rows{{"figure", "value", "95% interval"}};
  for (const auto& [figure, estimates] : findings) {
    if (figure.form == Figure::Form::number || figure.form == Figure::Form::quotient) {
      const Names cells = cells_of(estimates.front(), figure);
      rows.push_back({figure.name, cells[0], cells[1], figure.help});
      continue;
    }
    rows.push_back({figure.name, "", "", figure.help});
    for (std::size_t item = 0; item < estimates.size(); ++item) {
      const Names cells = cells_of(estimates[item], figure);
      rows.push_back({"  " + figure.labels[item], cells[0], cells[1]});
    }
  }
  print_table(rows);
}

void print_heading(const Project& project, const Plan& plan) {
  const std::size_t players = plan.setup.players;
  print_line(printable(
      fmt::format("{}: {} {} {} {} {}, with {} ({}; seed {})", project.deck().name, counted(plan.games.count, "game"),
                  players == 1 ? "of" : "between", players, plan.bots(), players == 1 ? "player" : "players",
                  counted(project.cards().size(), "card"), join(project.sets(), ", "), project.deck().seed)));
  const Names rules = mapped(plan.setup.rules, [](auto& rule) { return rule.first + "=" + rule.second.to_text(); });
  if (!rules.empty()) print_line(printable("Rules: " + join(rules, ", ")));
  print_line("");
}

void print_cards(const CardFindings& findings) {
  constexpr std::size_t most_rows = 60;
  const Figure share{"", "", Figure::Scale::share};
  if (findings.cards.size() > most_rows) return print_line("\nWith --json, each card has figures of its own.");
  std::vector<Names> rows{{"card", "played", "win rate", "worth", "95% interval"}};
  for (const CardFinding& card : findings.cards) {
    rows.push_back(concatenated(
        Names{label_of(*card.card), cells_of(card.played_rate, share)[0], cells_of(card.win_rate, share)[0]},
        worth_cells(card.worth.estimate())));
  }
  print_line("");
  print_table(rows);
}

void print_standouts(const CardFindings& findings) {
  print_unmeasured(findings);
  if (findings.compared == 0) return;
  const std::string compared = counted(findings.compared, "different card");
  print_line(
      "\nA card's worth is what it adds to its player's chance of winning, beside an average card in its place.");
  if (findings.standouts.empty()) return print_line(fmt::format("No card stands out, of {}.", compared));
  print_line(fmt::format("These stand out, with intervals that allow for comparing {}:", compared));
  std::vector<Names> rows{{"", "card", "worth", "interval"}};
  for (const Standout& standout : findings.standouts)
    rows.push_back(concatenated(Names{standout.verdict(), label_of(standout.cards)}, worth_cells(standout.worth)));
  print_table(rows);
}

/// Plays the first game by itself, for --log and --show.
void watch(const Arguments& arguments, const Project& project, const Playtest& playtest) {
  const bool logs = arguments.has("--log");
  if (logs && playtest.plan().type) {
    throw Error(Location::of_flag("--log"), "a built-in game keeps no log", "--show draws how its first game ends");
  }
  const bool is_json = arguments.has("--json");
  bool has_logged = false;
  const Log log = [&](std::string_view line) {
    is_json ? print_aside(printable(line)) : print_line(printable(line));
    has_logged = true;
  };
  const Placements table = playtest.watch(logs ? log : Log());
  if (logs && !has_logged) log("The game logged nothing; a script tells of its moves with game.log(...).");
  if (logs) log("");
  const auto show = arguments.get("--show");
  if (!show) return;
  if (table.empty()) {
    throw Error(playtest.plan().setup.where, "the game placed no card, so there is no table to show",
                "call game.place(card, x, y) in the script");
  }
  Diagnostics problems;
  const std::string picture = table_picture(project, table, problems);
  settle(problems, false);
  write_file({show->text(), true}, picture, inputs_of(project));
}

void run_simulate(const Arguments& arguments, Files& files) {
  // A spreadsheet holds little more.
  constexpr std::size_t most_rows = 1'000'000;
  arguments.forbid_together("--replay", "--games");
  const auto show = arguments.get("--show");
  // A slip here could otherwise overwrite the deck itself.
  if (show && !lower(show->text()).ends_with(".png")) throw show->mismatch("a .png file", "as in --show table.png");

  const auto csv = arguments.get("--csv");
  if (csv && !lower(csv->text()).ends_with(".csv")) throw csv->mismatch("a .csv file", "as in --csv games.csv");
  if (csv && holds_other_kind({csv->text(), true}, "game,winners,bots"))
    throw Error(csv->where(), quote(csv->text()) + " holds something other than games", "name another file");

  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  Plan plan = project.plan(read_playtest_options(arguments));
  if (csv && plan.games.count > most_rows) {
    throw Error(csv->where(), over_limit("the file would be", most_rows, "rows"), "play fewer games");
  }
  const Playtest playtest(project, std::move(plan), progress_bar());
  // The picture comes first, so that a fault in a template does not waste a long run.
  if (show || arguments.has("--log")) watch(arguments, project, playtest);
  const bool measures_worth = !arguments.has("--no-worth");
  const Findings findings = playtest.play({.worth = measures_worth, .rows = csv.has_value()}, progress_bar());
  if (csv) write_file({csv->text(), true}, playtest.to_csv(findings), inputs_of(project));
  if (arguments.has("--json")) {
    print_text(json_document(playtest.to_value(findings), 2));
    return;
  }
  print_heading(project, playtest.plan());
  print_findings(findings.figures);
  const auto was_played = [](const CardFinding& card) { return card.win_rate.value.has_value(); };
  if (findings.cards && std::ranges::any_of(findings.cards->cards, was_played) && playtest.plan().games.count > 1) {
    print_cards(*findings.cards);
    if (measures_worth) print_standouts(*findings.cards);
  }
  if (csv) print_line(fmt::format("\nWrote {}: a row for each game", csv->text()));
  if (show) {
    print_line(fmt::format("\nWrote {}: the table at the end of the {}game", show->text(),
                           arguments.has("--replay") ? "" : "first "));
  }
}

}  // namespace

Command simulate_command() {
  return {"simulate",
          "Play many games with the deck, and report how they went",
          {"deckle simulate pyrrameds", "deckle simulate pyrrameds --players 3 --rule swap=free --json",
           "deckle simulate skirmish --bot greedy,random", "deckle simulate skirmish --replay 7 --log",
           "deckle simulate pyrrameds --sets base,intensive-care --show table.png"},
          deck_options() + playtest_options() +
              Options{{"--show", "FILE.png", "Draws the table at the end of the first game"},
                      {"--log", "", "Prints what a script logs in the first game"},
                      {"--replay", "N", "Plays only the game with this number, as an error names it"},
                      {"--csv", "FILE.csv", "Writes a row for each game"},
                      {"--no-worth", "", "Leaves out the experiments on cards, which take most of the time"},
                      {"--json", "", "Prints JSON"}},
          run_simulate};
}

}  // namespace deckle
