#include "playtest/scripted/smart.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "core/lists.hpp"

namespace deckle {
namespace {

/// Weights are found by a hash; the few that collide do little harm.
constexpr std::size_t weight_count = 1U << 18U;
constexpr std::uint64_t rating_key = 1;
constexpr std::uint64_t favourite_key = 2;

/// What the best rated option scores before anything is learnt, and how much the worst rated is below the best.
constexpr double first_guess = 2;
/// Evidence is counted in standard errors. A weight stays 0 up to the first of these, and then grows by the second.
constexpr double doubt = 1.5;
constexpr double weight_per_error = 0.3;
/// Once it has learnt, scores count so many times more. Options that are close still take turns.
constexpr double resolve = 8;

/// Games with the same luck are held against each other, which leaves what the choices did.
constexpr std::size_t games_per_luck = 8;
constexpr std::size_t lucks_per_round = 8;
/// A game with few and simple choices is played more often, as far as this effort allows.
constexpr std::size_t fewest_rounds = 400;
constexpr std::size_t most_rounds = 2000;
constexpr std::size_t most_effort = 50'000'000;
/// A game that never ends must not fill the memory.
constexpr std::size_t most_leanings = 1'000'000;

std::uint32_t weight_of(std::uint64_t trait, std::uint64_t circumstance) {
  return static_cast<std::uint32_t>(scramble(trait ^ circumstance) % weight_count);
}

/// What speaks for one weight.
struct Evidence {
  double gain = 0;
  double squares = 0;
  double ranges = 0;
  double times = 0;

  [[nodiscard]] float weight() const {
    const double errors = std::abs(gain) / std::sqrt(squares);
    return errors > doubt ? static_cast<float>(std::copysign(errors - doubt, gain) * weight_per_error * times / ranges)
                          : 0;
  }
};

/// Sums up the games of one luck, for each weight that they touched.
class Notebook {
 public:
  using Entries = std::vector<std::pair<std::uint32_t, Evidence>>;

  std::array<Lesson, games_per_luck> lessons;

  Entries sum_up() {
    Entries entries;
    std::vector<double> usual(lessons.front().wins.size());
    for (const Lesson& lesson : lessons) {
      for (std::size_t seat = 0; seat < usual.size(); ++seat) usual[seat] += lesson.wins[seat] / games_per_luck;
    }
    for (Lesson& lesson : lessons) {
      for (const auto& [weight, seat, surplus, range] : lesson.leanings) {
        if (places_[weight] == 0) {
          entries.emplace_back(weight, Evidence());
          places_[weight] = static_cast<std::uint32_t>(entries.size());
        }
        Evidence& evidence = entries[places_[weight] - 1].second;
        evidence.gain += surplus * (lesson.wins[seat] - usual[seat]);
        evidence.ranges += range;
        ++evidence.times;
      }
      lesson.leanings.clear();
    }
    for (const auto& entry : entries) places_[entry.first] = 0;
    return entries;
  }

 private:
  /// In the entries, from 1.
  std::vector<std::uint32_t> places_ = std::vector<std::uint32_t>(weight_count);
};

/// One trait, as the options have it.
struct Column {
  std::span<const OptionTrait> traits;
  float range = 0;
};

/// Those traits in which the options differ. They are sorted, since Lua lists a table's fields in any order.
std::vector<Column> columns_of(Situation& situation) {
  std::vector<OptionTrait>& traits = situation.traits;
  std::ranges::sort(traits, {}, [](const OptionTrait& trait) { return std::pair(trait.key, trait.option); });
  std::vector<Column> columns;
  for (auto first = traits.begin(), last = first; first != traits.end(); first = last) {
    last = std::find_if(first, traits.end(), [&](const OptionTrait& trait) { return trait.key != first->key; });
    const std::span<const OptionTrait> same(first, last);
    auto [least, most] = std::ranges::minmax(same, {}, &OptionTrait::amount);
    const float range = same.size() < situation.options ? std::max(most.amount, 0.0F) - std::min(least.amount, 0.0F)
                                                        : most.amount - least.amount;
    if (range > 0) columns.push_back({same, range});
  }
  return columns;
}

/// Makes traits of the ratings, and gives what they score as a first guess.
std::vector<double> weigh_ratings(Situation& situation) {
  std::vector<double> scores(situation.options);
  if (situation.ratings.empty()) return scores;
  const auto [worst, best] = std::ranges::minmax(situation.ratings);
  for (std::uint32_t option = 0; option < situation.options && worst < best; ++option) {
    const double behind = best - situation.ratings[option];
    situation.traits.push_back({rating_key, option, static_cast<float>(-behind)});
    if (behind == 0) situation.traits.push_back({favourite_key, option});
    scores[option] = first_guess * ((behind == 0 ? 1 : 0) - behind / (best - worst));
  }
  return scores;
}

}  // namespace

std::uint64_t rounded_key(std::uint64_t name, double number, int bits) {
  return scramble(name + (std::bit_cast<std::uint64_t>(number + 0.0) >> static_cast<unsigned>(53 - bits)));
}

std::size_t SmartBot::choose(Situation& situation, Random& random, Lesson* lesson) const {
  std::vector<double> chances = weigh_ratings(situation);
  const std::vector<Column> columns = columns_of(situation);
  for (const Column& column : columns) {
    const double weight = sum_of(situation.circumstances, [&](std::uint64_t circumstance) {
      return weights_[weight_of(column.traits.front().key, circumstance)];
    });
    for (const OptionTrait& trait : column.traits) chances[trait.option] += weight * trait.amount;
  }
  const double highest = std::ranges::max(chances);
  for (double& chance : chances) chance = std::exp((chance - highest) * (lesson ? 1 : resolve));
  const double all = sum_of(chances, std::identity());
  std::size_t chosen = 0;
  for (double left = random.unit() * all - chances[0]; left >= 0 && chosen + 1 < chances.size();)
    left -= chances[++chosen];
  if (!lesson || lesson->leanings.size() > most_leanings) return chosen;

  lesson->effort += situation.traits.size() + situation.circumstances.size();
  for (const Column& column : columns) {
    const double surplus = sum_of(column.traits, [&](const OptionTrait& trait) {
      return trait.amount * ((trait.option == chosen ? 1 : 0) - chances[trait.option] / all);
    });
    if (std::abs(surplus) < 0.002 * column.range) continue;
    for (const std::uint64_t circumstance : situation.circumstances) {
      lesson->leanings.push_back({weight_of(column.traits.front().key, circumstance),
                                  static_cast<std::uint32_t>(situation.seat), static_cast<float>(surplus),
                                  column.range});
    }
  }
  return chosen;
}

void SmartBot::learn(const SelfPlay& play, const Progress& progress) {
  constexpr std::size_t games_per_round = games_per_luck * lucks_per_round;
  std::size_t rounds = fewest_rounds;
  weights_.assign(weight_count, 0);
  std::vector<Evidence> evidence(weight_count);
  std::vector<Notebook> notebooks(std::min(thread_count(), lucks_per_round));
  for (std::size_t round = 0; round < rounds; ++round) {
    std::array<Notebook::Entries, lucks_per_round> found;
    parallel_for(lucks_per_round, [&](std::size_t luck, std::size_t worker) {
      for (std::size_t whims = 0; whims < games_per_luck; ++whims)
        play(round * lucks_per_round + luck, whims, notebooks[worker].lessons.at(whims), worker);
      found.at(luck) = notebooks[worker].sum_up();
    });
    for (const Notebook::Entries& entries : found) {
      for (const auto& [weight, more] : entries) {
        Evidence& all = evidence[weight];
        all = {all.gain + more.gain, all.squares + more.gain * more.gain, all.ranges + more.ranges,
               all.times + more.times};
        weights_[weight] = all.weight();
      }
    }
    if (round == 0) {
      const std::size_t effort =
          sum_of(notebooks, [](const Notebook& notebook) { return sum_of(notebook.lessons, &Lesson::effort); });
      rounds = effort == 0 ? fewest_rounds : std::clamp(most_effort / effort, fewest_rounds, most_rounds);
    }
    if (progress) progress("learning", (round + 1) * games_per_round, rounds * games_per_round);
  }
}

}  // namespace deckle
