#include "deck/draws/pick_repair.hpp"

#include <algorithm>
#include <set>

#include "support/catch.hpp"

namespace deckle {
namespace {

void check_rules(const PickProblem& problem, const std::vector<Hand>& hands) {
  std::vector<std::int64_t> scores = problem.penalties;
  std::set<std::multiset<std::size_t>> seen;
  for (std::size_t card = 0; card < hands.size(); ++card) {
    const Hand& hand = hands[card];
    REQUIRE(hand.size() == problem.takes[card]);
    REQUIRE((!problem.distinct || std::set(hand.begin(), hand.end()).size() == hand.size()));
    REQUIRE((!problem.unique || seen.emplace(hand.begin(), hand.end()).second));
    for (const std::size_t option : hand) ++scores.at(option);
  }
  const std::int64_t lowest = std::ranges::min(scores);
  for (std::size_t option = 0; option < scores.size(); ++option) {
    REQUIRE((scores[option] == problem.penalties[option] || scores[option] <= lowest + problem.margin + 1));
  }
}

TEST_CASE("repaired hands keep every rule, and hands that need no repair stay") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    PickProblem problem{std::vector<std::int64_t>(8 + random.below(3)), std::vector<std::size_t>(1 + random.below(20)),
                        static_cast<std::int64_t>(random.below(3)), random.below(2) == 0, random.below(2) == 0};
    for (std::size_t& take : problem.takes) take = 2 + random.below(2);
    const auto hands = pick_balanced(problem, random).value_or(std::vector<Hand>());
    std::vector<KeptHand> kept;
    kept.reserve(hands.size());
    for (const Hand& hand : hands) kept.push_back({hand, 1000});
    REQUIRE(repair_options(problem, kept, random) == hands);

    problem.penalties.resize(problem.penalties.size() + random.below(3));
    problem.penalties[0] = static_cast<std::int64_t>(random.below(4));
    problem.margin = static_cast<std::int64_t>(random.below(3));
    problem.takes.resize(problem.takes.size() + random.below(3), 2);
    kept.resize(problem.takes.size());
    const auto repaired = repair_options(problem, kept, random);
    REQUIRE(repaired);
    check_rules(problem, repaired.value_or(hands));
  }
}

}  // namespace
}  // namespace deckle
