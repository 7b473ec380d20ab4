#include <fmt/format.h>

#include <cmath>

#include "app/cli/console.hpp"
#include "app/cli/deck_options.hpp"
#include "app/cli/playtest_options.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "platform/output.hpp"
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
  const std::string bot = name_of(plan.setup.bot, bot_names);
  print_line(
      printable(fmt::format("{}: {} between {} {} players, with {} ({}; seed {})", project.deck().name,
                            counted(plan.games, "game"), plan.setup.players, bot,
                            counted(project.cards().size(), "card"), join(project.sets(), ", "), project.deck().seed)));
  Names rules;
  for (const auto& [name, choice] : plan.setup.rules) rules.push_back(name + "=" + choice.to_text());
  if (!rules.empty()) print_line("Rules: " + join(rules, ", "));
  print_line("");
}

void run_simulate(const Arguments& arguments) {
  const auto show = arguments.get("--show");
  // A slip here could otherwise overwrite the deck itself.
  if (show && !lower(show->text()).ends_with(".png")) throw show->mismatch("a .png file", "as in --show table.png");

  Files files;
  const Project project(read_deck_options(arguments), files);
  const Playtest playtest(project, read_playtest_options(arguments));
  // The picture comes first, so that a fault in a template does not waste a long run.
  if (show) {
    Diagnostics problems;
    const std::string picture = table_picture(project, playtest.final_table(), problems);
    settle(problems, false);
    write_file(show->text(), picture);
  }
  const std::vector<Finding> findings = playtest.play(progress_bar());
  if (arguments.has("--json")) {
    print_text(json_document(playtest.to_value(findings), 2));
    return;
  }
  print_heading(project, playtest.plan());
  print_findings(findings);
  if (show) print_line(fmt::format("\nWrote {}: the table at the end of the first game", show->text()));
}

}  // namespace

Command simulate_command() {
  return {"simulate",
          "Play many games with the deck, and report how they went",
          {"deckle simulate pyrrameds", "deckle simulate pyrrameds --players 3 --rule swap=free --json",
           "deckle simulate pyrrameds --sets base,intensive-care --show table.png"},
          deck_options() + playtest_options() +
              Options{{"--show", "FILE.png", "Draws the table at the end of the first game"},
                      {"--json", "", "Prints JSON"}},
          run_simulate};
}

}  // namespace deckle
