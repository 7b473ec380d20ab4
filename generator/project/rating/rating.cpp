#include "project/rating/rating.hpp"

#include <algorithm>

#include "deck/checks.hpp"

namespace deckle {
namespace {

Rung judge_rung(const Check& check, const Deck& deck, const std::vector<Card>& cards, const Simulator& simulator) {
  try {
    const auto complaint = judge(check, deck, cards, simulator);
    return complaint ? Rung{check.star, check.name, Rung::Verdict::fails, *complaint} : Rung{check.star, check.name};
  } catch (const Error& error) {
    return {check.star, check.name, Rung::Verdict::not_rated, error.diagnostics().front()};
  }
}

Map figures_named_by(const Check& check, const Map& figures) {
  Map named;
  for (const std::string& name : check.expect.members_of("sim")) {
    if (const Value* value = figures.find(name); value && name != "intervals") named.set(name, *value);
  }
  return named;
}

}  // namespace

std::size_t Rating::stars() const {
  const Rung* first = obstacle();
  std::size_t reached = 0;
  for (const Rung& rung : rungs) {
    if (!first || rung.star < first->star) reached = rung.star;
  }
  return reached;
}

const Rung* Rating::obstacle() const {
  const auto found = std::find_if(rungs.begin(), rungs.end(), [](const Rung& rung) { return !rung.holds(); });
  return found == rungs.end() ? nullptr : &*found;
}

Rating rate(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Deck& deck = project.deck();
  Rating rating;
  if (std::none_of(deck.checks.begin(), deck.checks.end(), [](const Check& check) { return check.star > 0; })) {
    return rating;
  }
  std::vector<Card> cards;
  for (const Card* card : project.cards()) cards.push_back(*card);
  Value sim;
  Diagnostics failure;
  const Simulator simulator = [&] {
    if (sim.is_nil() && !failure.has_errors()) failure.attempt([&] { sim = simulate(project, options, progress); });
    failure.throw_if_errors();
    return sim;
  };
  for (const Check& check : deck.checks) {
    if (check.star == 0) continue;
    Rung& rung = rating.rungs.emplace_back(judge_rung(check, deck, cards, simulator));
    if (const Map* figures = sim.map()) {
      rung.figures = figures_named_by(check, *figures);
      rating.games = static_cast<std::size_t>(*figures->find("games")->number());
    }
  }
  std::stable_sort(rating.rungs.begin(), rating.rungs.end(),
                   [](const Rung& a, const Rung& b) { return a.star < b.star; });
  return rating;
}

}  // namespace deckle
