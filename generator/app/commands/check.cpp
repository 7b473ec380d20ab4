#include <fmt/format.h>

#include <algorithm>

#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "app/ladder.hpp"
#include "deck/checks.hpp"
#include "project/print_job.hpp"

namespace deckle {
namespace {

void check(const Arguments& arguments) {
  Files files;
  const Project project(read_request(arguments), files);
  const Deck& deck = project.deck();
  Diagnostics problems;
  run_required_checks(deck, project.all_cards(), problems);
  Studio studio(project, project.print().ink);
  const PrintJob job(studio, project.cards(), project.print(), problems, progress_bar());
  studio.lay_out_rules(problems);
  settle(problems, arguments.has("--strict"));

  const auto required = static_cast<std::size_t>(
      std::count_if(deck.checks.begin(), deck.checks.end(), [](const Check& check) { return check.star == 0; }));
  print_line(fmt::format("{}: {}, {} passed, preflight gave {}", printable(deck.name),
                         counted(project.cards().size(), "card"), counted(required, "check"),
                         counted(problems.all().size(), "warning")));
  print_ladder(rate(project, {}, progress_bar()));
}

}  // namespace

Command check_command() {
  return {"check",
          "Run the deck's checks and preflight, and show its rating",
          {"deckle check pyrrameds", "deckle check my-game.yaml --sets all --strict"},
          deck_options() + Options{strict_option()} + print_options({"ink"}),
          check};
}

}  // namespace deckle
