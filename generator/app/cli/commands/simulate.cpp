#include <fmt/format.h>

#include <cmath>

#include "app/cli/command.hpp"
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

/// Its id, and its name if that is not in the id.
std::string label_of(const Card& card) {
  const std::string name = card.name();
  return name.empty() || card.id.find(id_part(name)) != std::string::npos ? card.id : card.id + " " + quote(name);
}

void print_cards(const CardFindings& findings) {
  constexpr std::size_t most_rows = 60;
  const Figure share{"", "", Figure::Scale::share};
  if (findings.cards.size() > most_rows) return print_line("\nWith --json, each card has figures of its own.");
  std::vector<Names> rows{{"card", "played", "win rate", "95% interval"}};
  for (const CardFinding& card : findings.cards) {
    const Names wins = cells_of(card.win_rate, share);
    rows.push_back({label_of(*card.card), cells_of(card.played_rate, share)[0], wins[0], wins[1]});
  }
  print_line("");
  print_table(rows);
}

void print_standouts(const CardFindings& findings) {
  const std::string compared = counted(findings.compared, "different card");
  if (findings.standouts.empty()) return print_line(fmt::format("\nNo card stands out, of {} played.", compared));
  print_line(fmt::format("\nThese stand out, with intervals that allow for comparing {}:", compared));
  std::vector<Names> rows{{"", "card", "win rate", "interval", "usual from its seats"}};
  for (const Standout& standout : findings.standouts) {
    const Names wins = cells_of(standout.win_rate, {"", "", Figure::Scale::share});
    const std::size_t copies = standout.cards.size();
    rows.push_back({standout.lead() > 0 ? "too strong" : "too weak",
                    label_of(*standout.cards.front()) + (copies > 1 ? fmt::format(" ×{}", copies) : ""), wins[0],
                    wins[1], fmt::format("{:.3f}", standout.usual)});
  }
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
  arguments.forbid_together("--replay", "--games");
  const auto show = arguments.get("--show");
  // A slip here could otherwise overwrite the deck itself.
  if (show && !lower(show->text()).ends_with(".png")) throw show->mismatch("a .png file", "as in --show table.png");

  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  const Playtest playtest(project, project.plan(read_playtest_options(arguments)));
  // The picture comes first, so that a fault in a template does not waste a long run.
  if (show || arguments.has("--log")) watch(arguments, project, playtest);
  const Findings findings = playtest.play(progress_bar());
  if (arguments.has("--json")) {
    print_text(json_document(playtest.to_value(findings), 2));
    return;
  }
  print_heading(project, playtest.plan());
  print_findings(findings.figures);
  if (findings.cards && findings.cards->compared > 0 && playtest.plan().games.count > 1) {
    print_cards(*findings.cards);
    print_standouts(*findings.cards);
  }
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
                      {"--json", "", "Prints JSON"}},
          run_simulate};
}

}  // namespace deckle
