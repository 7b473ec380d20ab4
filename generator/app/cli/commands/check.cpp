#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "app/common/ladder.hpp"
#include "core/wording.hpp"
#include "project/pipeline.hpp"

namespace deckle {
namespace {

void check(const Arguments& arguments, Files& files) {
  const Project project = open_to_draw(arguments, files);
  const Deck& deck = project.deck();
  Diagnostics problems = check_all(project, progress_bar());
  if (!arguments.has("--lang") && !problems.has_errors()) check_other_languages(project, problems, progress_bar());
  settle(problems, arguments.has("--strict"));

  const auto required = static_cast<std::size_t>(std::ranges::count(deck.checks, 0U, &Check::star));
  print_line(fmt::format("{}: {}, {} passed, preflight gave {}", printable(deck.name),
                         counted(project.cards().size(), "card"), counted(required, "check"),
                         counted(problems.count(Severity::warning), "warning")));
  print_required_figures(project);
  DiskCache cache;
  print_ladder(rate(project, {}, progress_bar(), SIZE_MAX, &cache));
}

}  // namespace

Command check_command() {
  return {"check",
          "Run the deck's checks and preflight, and show its rating",
          {"deckle check pyrrameds", "deckle check my-game.yaml --sets all --strict"},
          drawing_options() + Options{strict_option()} + print_options({"ink", "color", "profile"}),
          check};
}

}  // namespace deckle
