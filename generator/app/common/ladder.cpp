#include "app/common/ladder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/common/console.hpp"
#include "app/common/diagnostic_text.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// Checks that read `sim` share their reason, and it is given once.
void print_reasons_not_rated(const Rating& rating) {
  Names given;
  for (const StarCheck& starred : rating.checks) {
    const std::string reason = one_line(starred.problem);
    if (starred.verdict != StarCheck::Verdict::not_rated || has(given, reason)) continue;
    given.push_back(reason);
    print_line("Not rated: " + reason);
    for (const std::string& call : starred.problem.trace) print_line("  " + printable(call));
    const std::string hint = starred.problem.hint.text(flag_of);
    if (!hint.empty()) print_line("  hint: " + printable(hint));
  }
}

}  // namespace

std::string verdict_text(const StarCheck& starred) {
  if (starred.holds()) return "holds";
  return starred.verdict == StarCheck::Verdict::fails ? "fails" : "not rated";
}

std::string figures_text(const Map& figures, const std::vector<Measure>& measures) {
  Names parts = mapped(figures, [](const Map::Entry& entry) { return entry.first + " " + figure_text(entry.second); });
  for (const Measure& measure : measures) {
    // Rounding must not make two numbers look equal.
    const bool is_close = figure_text(Value(measure.value)) == figure_text(Value(measure.wanted));
    const auto text = [&](double number) { return is_close ? Value(number).to_text() : figure_text(Value(number)); };
    parts.push_back(fmt::format("{} (wanted {} {})", text(measure.value), measure.sign, text(measure.wanted)));
  }
  return join(parts, ", ");
}

std::string star_row(const Rating& rating) {
  std::string row;
  for (std::size_t star = 1; star <= rating.most_stars(); ++star) row += star <= rating.stars() ? "★" : "☆";
  return row;
}

std::string figure_text(const Value& figure) {
  if (const double* number = figure.number()) {
    return std::abs(*number) >= 100 ? fmt::format("{:.0f}", *number) : fmt::format("{:.3g}", *number);
  }
  if (figure.list()) return join(mapped(*figure.list(), figure_text), " ");
  const auto entry_text = [](const Map::Entry& entry) { return entry.first + ":" + figure_text(entry.second); };
  if (figure.map()) return join(mapped(*figure.map(), entry_text), " ");
  return figure.is_nil() ? "-" : figure.to_text();
}

std::string one_line(const Diagnostic& problem) {
  constexpr std::size_t most_cards = 3;
  std::string line = fmt::format("{}: {}", problem.where.to_string(), problem.message);
  for (std::size_t i = 0; i < std::min(problem.cards.size(), most_cards); ++i) line += "; " + problem.cards[i].text();
  if (problem.cards.size() > most_cards) line += "; and " + counted(problem.cards.size() - most_cards, "more card");
  return printable(line);
}

void print_required_figures(const Project& project) {
  std::vector<Names> rows;
  for (const Check& check : project.deck().checks) {
    if (check.star > 0) continue;
    const auto measures = measure(check, project.deck(), project.all_cards());
    if (!measures.empty()) rows.push_back({"  " + check.name, figures_text({}, measures)});
  }
  print_table(rows);
}

void print_ladder(const Rating& rating) {
  if (rating.checks.empty()) return;
  print_line(fmt::format("Rating: {} {} of {}{}", star_row(rating), rating.stars(),
                         counted(rating.most_stars(), "star"),
                         rating.games > 0 ? ", over " + counted(rating.games, "game") : ""));
  print_table(mapped(rating.checks, [](const StarCheck& starred) {
    return Names{fmt::format("  {}", starred.star), verdict_text(starred), starred.name,
                 figures_text(starred.figures, starred.measures)};
  }));
  if (const StarCheck* starred = rating.obstacle(); starred && starred->verdict == StarCheck::Verdict::fails) {
    print_line(fmt::format("First to fail, at star {}: {}", starred->star, one_line(starred->problem)));
  }
  print_reasons_not_rated(rating);
}

}  // namespace deckle
