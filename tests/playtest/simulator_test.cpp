#include "playtest/simulator.hpp"

#include "support/catch.hpp"

namespace deckle {
namespace {

/// Rolls a die, and flips that many coins that all land alike: a game whose turns are far from independent.
class Dice final : public Game {
 public:
  static constexpr std::array<double, 4> truth{3.5, 0.5, 1.0 / 6, 2.5};

  [[nodiscard]] std::vector<Figure> figures() const override {
    using enum Figure::Form;
    using enum Figure::Scale;
    return {{"roll", ""},
            {"heads", "", share},
            {"sixes", "", share},
            {"high_over_low", "", amount, quotient},
            {"seats", "", share, list, seat_labels(2)},
            {"sorts", "", amount, map, {"always", "never"}}};
  }

  void play(Match& match, std::size_t /*worker*/) const override {
    Random& random = match.random;
    Tally& tally = match.tally;
    const auto roll = static_cast<double>(1 + random.below(6));
    tally.add(0, {roll});
    tally.add(1, {random.below(2) == 0 ? roll : 0, roll});
    tally.add(2, {roll == 6 ? 1.0 : 0.0});
    tally.add(3, roll > 3 ? 0 : 1, {roll});
    tally.add(4, 0, {1});
    tally.add(4, 1, {0});
    tally.add(5, 0, {2});
    match.table = {{nullptr, {roll, 0}}};
  }
};

Findings play_dice(std::size_t games, const Hash& key = {}, const Progress& progress = {}) {
  return play_games(Dice(), {}, {key, games}, progress);
}

TEST_CASE("intervals hold the true value about 95 times in 100") {
  std::array<int, 4> hits{};
  for (std::uint64_t run = 0; run < 600; ++run) {
    const std::vector<Finding> findings = play_dice(100, Hash().add(run)).figures;
    for (std::size_t figure = 0; figure < hits.size(); ++figure) {
      const Interval interval = findings[figure].estimates.front().interval.value_or(Interval());
      if (interval.low <= Dice::truth[figure] && Dice::truth[figure] <= interval.high) ++hits[figure];
    }
  }
  for (const int count : hits) CHECK(count == Approx(570).margin(16));
}

TEST_CASE("a mean has Student's interval") {
  Sample sample;
  for (const double value : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}) sample.add({value});
  const Estimate estimate = sample.estimate({});
  CHECK(estimate.value == 5.5);
  CHECK(estimate.interval.value_or(Interval()).high == Approx(7.6659).margin(0.001));
}

TEST_CASE("a share that never happened may still be more than 0") {
  const Estimate never = play_dice(100).figures[4].estimates[1];
  CHECK(never.value == 0.0);
  CHECK(never.interval.value_or(Interval()).high == Approx(0.037).margin(0.001));
}

TEST_CASE("figures keep their shape, and one that no game counted towards has no value") {
  const auto json = [](const Map& map, const char* name) { return map.find(name)->to_json(); };
  const Map many = to_map(play_dice(50));
  CHECK(json(many, "seats") == Value(List{Value(1), Value(0)}).to_json());
  CHECK(json(many, "sorts") == Value(Map{{"always", Value(2)}, {"never", {}}}).to_json());
  CHECK(json(*many.find("intervals")->map(), "sorts") ==
        Value(Map{{"always", Value(List{Value(2), Value(2)})}, {"never", {}}}).to_json());
  const Map one = to_map(play_dice(1));
  CHECK(json(one, "high_over_low") == "null");
  CHECK(json(*one.find("intervals")->map(), "roll") == "null");
}

TEST_CASE("every game is played once, and the first can be shown") {
  const Hash key = Hash().add("key");
  constexpr std::size_t games = 1234;
  double sum = 0;
  for (std::uint64_t game = 0; game < games; ++game) {
    sum += static_cast<double>(1 + Random(Hash(key).add(game)).below(6));
  }
  std::size_t reported = 0;
  const auto findings = play_dice(
      games, key, [&](std::string_view, std::size_t done, std::size_t total) { reported = total == games ? done : 0; });
  CHECK(findings.figures[0].estimates[0].value == sum / games);
  CHECK(reported == games);
  CHECK(play_dice(1, key).figures[0].estimates[0].value == watch_first_game(Dice(), {}, {key})[0].at.x);
}

}  // namespace
}  // namespace deckle
