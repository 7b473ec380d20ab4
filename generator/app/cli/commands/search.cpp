#include "project/rating/search.hpp"

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/common/ladder.hpp"
#include "app/common/typed_values.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

Search read_search(const Arguments& arguments, Files& files) {
  arguments.forbid_together("--seed", "--seeds");
  Search search{read_deck_options(arguments, files), read_playtest_options(arguments)};
  search.variations = mapped(arguments.all("--vary"), parse_variation);
  if (arguments.has("--seeds") || !(arguments.has("--vary") || arguments.has("--seed"))) {
    search.seeds = parse_seeds(arguments.get_or("--seeds", "1..20").text());
  }
  search.top = arguments.get_or("--top", "5").count(1, most_candidates);
  return search;
}

/// "seed 3, patients 14".
std::string label(const Candidate& candidate) {
  std::string text = fmt::format("seed {}", candidate.seed);
  for (const ParamOverride& param : candidate.params)
    text += fmt::format(", {} {}", param.name(), param.written.to_json());
  return printable(text);
}

std::string label(const Rejection& rejection) {
  return fmt::format("{}, starting with {}", counted(rejection.count, "candidate"), label(rejection.first));
}

/// The figures that the checks read, as far as each is one number and so fits a column.
Map plain_figures(const Rating& rating) {
  Map figures;
  for (const StarCheck& starred : rating.checks) {
    for (const auto& [name, value] : starred.figures) {
      if (value.number() && name != "players") figures.set(name, value);
    }
  }
  return figures;
}

std::string stars_cell(const Candidate& candidate) {
  const Rating& rating = candidate.rating;
  const std::string row = star_row(rating);
  return candidate.first_stars > rating.stars() ? fmt::format("{} ({} at first)", row, candidate.first_stars) : row;
}

void print_best(const std::vector<Candidate>& best) {
  Names figure_names;
  for (const Candidate& candidate : best) {
    for (const std::string& name : plain_figures(candidate.rating).names()) {
      add_if_new(figure_names, name);
    }
  }
  const bool is_rated = !best.front().rating.checks.empty();
  Names heading{"  seed"};
  for (const ParamOverride& param : best.front().params) heading.push_back(param.name());
  if (is_rated) heading.emplace_back("stars");
  heading.insert(heading.end(), figure_names.begin(), figure_names.end());
  if (is_rated) heading.emplace_back("stopped by");

  std::vector<Names> rows{heading};
  for (const Candidate& candidate : best) {
    Names& row = rows.emplace_back(Names{fmt::format("  {}", candidate.seed)});
    for (const ParamOverride& param : candidate.params) row.push_back(param.written.to_json());
    if (is_rated) row.push_back(stars_cell(candidate));
    const Map figures = plain_figures(candidate.rating);
    for (const std::string& name : figure_names) {
      row.push_back(figures.find(name) ? figure_text(*figures.find(name)) : "-");
    }
    if (const StarCheck* starred = candidate.rating.obstacle()) {
      row.push_back(starred->name + (starred->verdict == StarCheck::Verdict::not_rated ? " (not rated)" : ""));
    }
  }
  print_table(rows);
}

void print_rejections(const std::vector<Rejection>& rejections) {
  for (const Rejection& rejection : rejections) {
    print_line("Ruled out: " + label(rejection));
    print_line("  " + one_line(rejection.problem));
  }
}

Error nothing_found(const SearchResult& result) {
  std::vector<Diagnostic> problems;
  for (const Rejection& rejection : result.rejections) {
    problems.emplace_back(rejection.problem).message += " (" + label(rejection) + ")";
  }
  problems.push_back({{}, "every candidate was ruled out", "try other --seeds, or other values for --vary"});
  if (result.skipped > 0) {
    problems.back().message +=
        fmt::format(" in the same way on each seed, so the other {} were not tried", with_commas(result.skipped));
    problems.back().hint = "mend the deck, or try other values for --vary";
  }
  return Error(std::move(problems));
}

void print_deck_lines(const DeckOptions& options, const Candidate& winner, const Files& files) {
  Map params;
  for (const auto* overrides : {&options.overrides.params, &winner.params}) {
    for (const ParamOverride& param : *overrides) params.set(param.name(), param.written);
  }
  print_line(fmt::format("\nTo use it, set these in {}:\n\nseed: {}", printable(path_text(options.deck)), winner.seed));
  if (!params.empty()) print_line("params:");
  for (const auto& [name, value] : params) print_line(printable(fmt::format("  {}: {}", name, value.to_json())));
  if (files.is_file(lock_path(options.deck))) {
    print_line("\nThe search ignored the deck's lock. Add --fresh to other commands to get these same cards.");
  }
}

void search(const Arguments& arguments, Files& files) {
  const Search plan = read_search(arguments, files);
  const SearchResult result = run_search(plan, files, progress_bar());
  if (result.best.empty()) throw nothing_found(result);
  const Candidate& winner = result.best.front();
  const std::size_t games = winner.rating.games;
  print_line(fmt::format("The best of {}{}:", counted(result.tried, "candidate"),
                         games > 0 ? ", confirmed on " + counted(games, "fresh game") + " each" : ""));
  print_best(result.best);
  print_rejections(result.rejections);
  print_line("\nBest: " + label(winner));
  if (winner.rating.checks.empty()) {
    print_line("No check has a 'star', so all candidates that pass the checks are equal.");
  }
  print_ladder(winner.rating);
  print_deck_lines(plan.deck, winner, files);
}

}  // namespace

Command search_command() {
  return {
      "search",
      "Rate many seeds and params, and list the best",
      {"deckle search pyrrameds --seeds 1..20 --vary patients=14..22",
       "deckle search meadowmight --vary closed_tiles=0,4,8 --vary extra_tiles=0,4"},
      deck_options() +
          Options{{"--seeds", "LIST", "The seeds to try, as in 1..200 or 3,5,8; by default 1..20 unless you --vary"},
                  {"--vary", "NAME=LIST", "The values to try for a param", Option::Use::repeated},
                  {"--top", "N", "How many of the best to list; by default 5"}} +
          playtest_options(),
      search};
}

}  // namespace deckle
