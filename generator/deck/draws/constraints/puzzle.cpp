#include "deck/draws/constraints/puzzle.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/lists.hpp"
#include "deck/draws/constraints/exhaustive.hpp"
#include "deck/draws/constraints/local_search.hpp"

namespace deckle::puzzle {
namespace {

/// Leaves out one rule after another, for as long as the rest stay impossible.
Collision smallest_collision(Judge& judge, Exhaustive& exhaustive, std::optional<Shortage> shortage) {
  Collision collision{true, {}, shortage};
  RuleSet in_force(judge.puzzle().rules.size(), true);
  // The designer's own rules come first, and are the last to be let off.
  for (std::size_t rule = in_force.size(); rule-- > 0;) {
    in_force[rule] = false;
    if (const Exhaustive::Result without = exhaustive.run(in_force); without.is_impossible) {
      collision.shortage = without.shortage;
      continue;
    }
    in_force[rule] = true;
    collision.rules.insert(collision.rules.begin(), rule);
    // What `vary_by` allows depends on the other draws, which a proof would have to take into account.
    if (judge.puzzle().rules[rule] == Kind::steady) collision.proved = false;
  }
  collision.proved = collision.proved && judge.puzzle().is_complete;
  return collision;
}

/// The rules without any one of which the search succeeds; failing that, all of them.
Collision likely_collision(Judge& judge, Random& random, std::int64_t budget) {
  constexpr std::size_t most_trials = 12;
  const std::size_t rules = judge.puzzle().rules.size();
  Collision collision;
  for (std::size_t rule = 0; rule < rules && rules <= most_trials; ++rule) {
    RuleSet in_force(rules, true);
    in_force[rule] = false;
    Assignment assignment(judge, in_force);
    if (repair(assignment, random, budget)) collision.rules.push_back(rule);
  }
  if (collision.rules.size() > 1) return collision;
  collision.rules = indices(rules);
  return collision;
}

}  // namespace

std::variant<std::vector<Hands>, Collision> solve(const Puzzle& puzzle, Random& random) {
  const std::int64_t short_search = 100'000 + 200 * std::ssize(puzzle.cards);
  constexpr std::int64_t long_search = 4'000'000;
  Judge judge(puzzle);
  const RuleSet all(puzzle.rules.size(), true);
  Assignment assignment(judge, all);
  if (!repair(assignment, random, short_search)) {
    Exhaustive exhaustive(judge);
    const Exhaustive::Result result = exhaustive.run(all);
    if (result.is_impossible) {
      Collision collision = smallest_collision(judge, exhaustive, result.shortage);
      if (exhaustive.saw_every_card() || !repair(assignment, random, long_search)) {
        collision.proved = collision.proved && exhaustive.saw_every_card();
        return collision;
      }
    } else if (!repair(assignment, random, result.solution.empty() ? long_search : short_search)) {
      if (result.solution.empty()) return likely_collision(judge, random, short_search);
      // It comes in order, which would show in the deck.
      for (std::size_t card = 0; card < puzzle.cards.size(); ++card) assignment.set(card, result.solution[card]);
      stir(assignment, random);
    }
  }
  lower_price(assignment, random);
  return assignment.all_hands();
}

std::vector<std::vector<Quota>> balanced_windows(const std::vector<std::int64_t>& penalties, std::int64_t margin,
                                                 const std::vector<std::size_t>& counts, bool& is_complete) {
  constexpr std::int64_t most_windows = 12;
  const auto picks = static_cast<std::int64_t>(std::accumulate(counts.begin(), counts.end(), std::size_t{0}));
  const auto to_reach = [](std::int64_t level, std::int64_t penalty) {
    return static_cast<std::size_t>(std::max<std::int64_t>(0, level - penalty));
  };
  // A window is named by the lowest score in it.
  const std::int64_t highest = highest_level(penalties, picks);
  const std::int64_t lowest =
      std::clamp(highest_level(penalties, picks - 1) - margin, std::ranges::min(penalties), highest);
  std::int64_t present = highest;
  for (std::size_t option = 0; option < counts.size(); ++option) {
    present = std::min(present, penalties[option] + static_cast<std::int64_t>(counts[option]));
  }
  std::set<std::int64_t> levels{std::max(present, lowest)};
  for (std::int64_t step = 0; step <= most_windows; ++step)
    levels.insert(lowest + (highest - lowest) * step / most_windows);
  is_complete = is_complete && highest - lowest <= most_windows;

  std::vector<std::vector<Quota>> windows;
  for (const std::int64_t level : levels) {
    std::vector<Quota>& window = windows.emplace_back();
    for (const std::int64_t penalty : penalties) {
      window.push_back({to_reach(level, penalty), to_reach(level + margin + 1, penalty)});
    }
  }
  return windows;
}

}  // namespace deckle::puzzle
