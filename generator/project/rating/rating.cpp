#include "project/rating/rating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace deckle {
namespace {

StarCheck judge_star_check(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                           const Simulator& simulator) {
  try {
    const auto complaint = judge(check, deck, cards, simulator);
    std::vector<Measure> measures = measure(check, deck, cards, simulator);
    const Names members = check.expect.members_of("sim");
    std::erase_if(measures, [&](const Measure& measure) {
      return measure.code.starts_with("sim.") && has(members, measure.code.substr(4));
    });
    return {check.star,
            check.name,
            complaint ? StarCheck::Verdict::fails : StarCheck::Verdict::holds,
            complaint.value_or(Diagnostic()),
            {},
            std::move(measures)};
  } catch (const Error& error) {
    return {check.star, check.name, StarCheck::Verdict::not_rated, error.diagnostics().front()};
  }
}

Map figures_named_by(const Check& check, const Map& figures) {
  Map named;
  for (const std::string& name : check.expect.members_of("sim")) {
    const bool is_too_long = has({"intervals", "cards", "standouts"}, name);
    if (const Value* value = figures.find(name); value && !is_too_long) named.set(name, *value);
  }
  return named;
}

/// Plays the games for each check's settings once, or fails to once.
class Simulations {
 public:
  Simulations(const Project& project, const PlaytestOptions& options, const Progress& progress)
      : project_(project), options_(options), progress_(progress) {}

  Value of(const Check& check) {
    const Plan plan = project_.plan(options_, &check);
    const std::string settings =
        fmt::format("{} {} {}", plan.setup.players, plan.bots(), Value(plan.setup.rules).to_json());
    const auto [entry, is_new] = results_.try_emplace(settings);
    Result& result = entry->second;
    if (is_new) {
      result.failure.attempt([&] {
        const Playtest playtest(project_, plan);
        result.sim = playtest.to_value(playtest.play(progress_));
      });
    }
    result.failure.throw_if_errors();
    return result.sim;
  }

 private:
  struct Result {
    Value sim;
    Diagnostics failure;
  };

  const Project& project_;
  const PlaytestOptions& options_;
  const Progress& progress_;
  std::map<std::string, Result> results_;
};

}  // namespace

std::size_t Rating::stars() const {
  const StarCheck* first = obstacle();
  std::size_t reached = 0;
  for (const StarCheck& starred : checks) {
    if (!first || starred.star < first->star) reached = starred.star;
  }
  return reached;
}

const StarCheck* Rating::obstacle() const {
  const auto found =
      std::find_if(checks.begin(), checks.end(), [](const StarCheck& starred) { return !starred.holds(); });
  return found == checks.end() ? nullptr : &*found;
}

Rating rate(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Deck& deck = project.deck();
  Rating rating;
  if (std::none_of(deck.checks.begin(), deck.checks.end(), [](const Check& check) { return check.star > 0; })) {
    return rating;
  }
  std::vector<Card> cards;
  for (const Card* card : project.cards()) cards.push_back(*card);
  Simulations simulations(project, options, progress);
  for (const Check& check : deck.checks) {
    if (check.star == 0) continue;
    Value sim;
    const Simulator simulator = [&] { return sim.is_nil() ? sim = simulations.of(check) : sim; };
    StarCheck& starred = rating.checks.emplace_back(judge_star_check(check, deck, cards, simulator));
    if (const Map* figures = sim.map()) {
      starred.figures = figures_named_by(check, *figures);
      rating.games = static_cast<std::size_t>(*figures->find("games")->number());
    }
  }
  std::stable_sort(rating.checks.begin(), rating.checks.end(),
                   [](const StarCheck& a, const StarCheck& b) { return a.star < b.star; });
  return rating;
}

}  // namespace deckle
