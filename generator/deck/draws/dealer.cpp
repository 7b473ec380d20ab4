#include "deck/draws/dealer.hpp"

#include <algorithm>
#include <map>
#include <queue>
#include <tuple>

#include "core/lists.hpp"

namespace deckle {
namespace {

using Cost = std::int64_t;
/// A value for each seat.
using Deal = std::vector<std::size_t>;

/// The price of one more card with a value that its family holds `held` times. A repeat outweighs uneven
/// repeats, which outweigh the price of changing a card.
Cost repeat_cost(std::int64_t held) {
  constexpr Cost repeat = Cost{1} << 42;
  constexpr Cost unevenness = Cost{1} << 22;
  return held == 0 ? 0 : repeat + held * unevenness;
}

/// In rounds, each family takes one each of the values with most left. That makes repeats as few as the
/// targets allow (the Gale-Ryser argument). Seats with no family share the rest.
Deal first_deal(const std::vector<Quota>& quotas, const std::vector<Seat>& seats, Random& random) {
  std::map<std::size_t, std::vector<std::size_t>> by_family;
  std::vector<std::size_t> free_seats;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    (seats[seat].family ? by_family[*seats[seat].family] : free_seats).push_back(seat);
  }
  std::vector<std::vector<std::size_t>> families;
  for (auto& entry : by_family) random.shuffle(families.emplace_back(std::move(entry.second)));
  random.shuffle(families);

  // How many are left, a random tie-break, and the value.
  using Pile = std::tuple<std::size_t, std::uint64_t, std::size_t>;
  std::priority_queue<Pile> piles;
  for (std::size_t value = 0; value < quotas.size(); ++value) {
    if (quotas[value].target > 0) piles.emplace(quotas[value].target, random.next(), value);
  }
  Deal values(seats.size());
  for (; !families.empty(); std::erase_if(families, [](const auto& family) { return family.empty(); })) {
    for (auto& family : families) {
      std::vector<Pile> taken;
      for (; !family.empty() && !piles.empty(); family.pop_back(), piles.pop()) {
        values[family.back()] = std::get<2>(taken.emplace_back(piles.top()));
      }
      for (const auto& [left, tie_break, value] : taken) {
        if (left > 1) piles.emplace(left - 1, random.next(), value);
      }
    }
  }
  random.shuffle(free_seats);
  for (; !piles.empty(); piles.pop()) {
    for (std::size_t left = std::get<0>(piles.top()); left > 0; --left, free_seats.pop_back()) {
      values[free_seats.back()] = std::get<2>(piles.top());
    }
  }
  return values;
}

std::vector<std::size_t> in_random_order(const std::vector<Seat>& seats, Random& random) {
  std::vector<std::size_t> order = indices(seats.size());
  random.shuffle(order);
  return order;
}

/// Gives seats their kept values as far as the quotas allow, and the other seats what is left.
Deal deal_around_kept(const std::vector<Quota>& quotas, const std::vector<Seat>& seats, Random& random) {
  std::vector<std::size_t> order = in_random_order(seats, random);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t seat) { return seats[seat].price; });
  std::size_t extras = seats.size() - sum_of(quotas, &Quota::least);
  Deal values(seats.size());
  std::vector<std::size_t> given(quotas.size());
  std::vector<std::size_t> waiting;
  const auto give = [&](std::size_t seat, std::size_t value) {
    const bool is_extra = given[value] >= quotas[value].least;
    if (given[value] == quotas[value].most || (is_extra && extras == 0)) return false;
    extras -= is_extra ? 1 : 0;
    ++given[value];
    values[seat] = value;
    return true;
  };
  for (const std::size_t seat : order) {
    const auto& kept = seats[seat].kept;
    if (!kept || !give(seat, *kept)) waiting.push_back(seat);
  }
  random.shuffle(waiting);
  for (const bool beyond_target : {false, true}) {
    for (std::size_t value = 0; value < quotas.size(); ++value) {
      while (!waiting.empty() && (beyond_target || given[value] < quotas[value].target) &&
             give(waiting.back(), value)) {
        waiting.pop_back();
      }
    }
  }
  return values;
}

/// Improves a valid deal, and never makes it worse.
class Improver {
 public:
  Improver(const std::vector<Quota>& quotas, const std::vector<Seat>& seats, Holdings earlier, const Deal& values)
      : quotas_(quotas), seats_(seats), holdings_(std::move(earlier)), values_(seats.size()), given_(quotas.size()) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) put(seat, values[seat]);
  }

  void run(Random& random) {
    // Swaps that cost nothing wash out the order that the first deal leaves.
    constexpr std::size_t swaps_per_seat = 3;
    for (std::size_t swaps = swaps_per_seat * seats_.size(); swaps > 0; --swaps) {
      const std::size_t a = random.below(seats_.size());
      const std::size_t b = random.below(seats_.size());
      const Cost before = cost_;
      swap(a, b);
      if (cost_ > before) swap(a, b);
    }
    // An exact search follows, for as long as it is affordable.
    const double nodes = static_cast<double>(quotas_.size() + 1);
    const double round = nodes * (static_cast<double>(seats_.size()) + nodes * nodes / 32);
    double budget = 8e6;
    while ((budget -= round) > 0 && cost_ > 0 && cancel_cycle()) {
    }
  }

  [[nodiscard]] const Deal& values() const { return values_; }
  [[nodiscard]] Cost cost() const { return cost_; }

 private:
  struct Move {
    std::size_t from;
    std::size_t to;
    Cost cost;
    /// None for a move through the slack node, which only shifts a remainder from one value to another.
    std::optional<std::size_t> seat;
  };

  /// What `seat` costs with `value`, where its family's count of that value is off by `adjustment`.
  [[nodiscard]] Cost cost_of(std::size_t seat, std::size_t value, std::int64_t adjustment) const {
    const Seat& s = seats_[seat];
    return (s.family ? repeat_cost(holdings_.count(*s.family, value) + adjustment) : 0) +
           (s.kept && *s.kept != value ? s.price : 0);
  }

  void put(std::size_t seat, std::size_t value) {
    cost_ += cost_of(seat, value, 0);
    values_[seat] = value;
    ++given_[value];
    if (const auto& family = seats_[seat].family) holdings_.add(*family, value, 1);
  }

  void change(std::size_t seat, std::size_t value) {
    cost_ -= cost_of(seat, values_[seat], -1);
    --given_[values_[seat]];
    if (const auto& family = seats_[seat].family) holdings_.add(*family, values_[seat], -1);
    put(seat, value);
  }

  void swap(std::size_t a, std::size_t b) {
    const std::size_t value = values_[a];
    change(a, values_[b]);
    change(b, value);
  }

  /// For each pair of values, the cheapest way to turn one card of the first into the second.
  [[nodiscard]] std::vector<Move> cheapest_moves() const {
    const std::size_t slack = quotas_.size();
    std::vector<std::optional<Move>> best(slack * slack);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      const std::size_t from = values_[seat];
      const Cost saved = cost_of(seat, from, -1);
      for (std::size_t to = 0; to < slack; ++to) {
        auto& move = best[from * slack + to];
        const Cost cost = cost_of(seat, to, 0) - saved;
        if (to != from && (!move || cost < move->cost)) move = Move{from, to, cost, seat};
      }
    }
    std::vector<Move> moves;
    for (const auto& move : best) {
      if (move) moves.push_back(*move);
    }
    for (std::size_t value = 0; value < slack; ++value) {
      if (given_[value] > quotas_[value].least) moves.push_back({slack, value, 0, std::nullopt});
      if (given_[value] < quotas_[value].most) moves.push_back({value, slack, 0, std::nullopt});
    }
    return moves;
  }

  /// Finds a ring of moves that lowers the cost (Bellman-Ford), and makes them. Where there is none, the deal is
  /// the best there is.
  bool cancel_cycle() {
    const std::vector<Move> moves = cheapest_moves();
    const std::size_t nodes = quotas_.size() + 1;
    std::vector<Cost> distance(nodes);
    std::vector<const Move*> arrival(nodes);
    std::size_t node = 0;
    for (std::size_t pass = 0; pass <= nodes; ++pass) {
      bool improved = false;
      for (const Move& move : moves) {
        if (distance[move.from] + move.cost >= distance[move.to]) continue;
        distance[move.to] = distance[move.from] + move.cost;
        arrival[move.to] = &move;
        node = move.to;
        improved = true;
      }
      if (!improved) return false;
    }
    for (std::size_t step = 0; step < nodes; ++step) node = arrival[node]->from;
    const std::size_t start = node;
    do {
      if (const auto& seat = arrival[node]->seat) change(*seat, node);
      node = arrival[node]->from;
    } while (node != start);
    return true;
  }

  const std::vector<Quota>& quotas_;
  const std::vector<Seat>& seats_;
  Holdings holdings_;
  Deal values_;
  std::vector<std::size_t> given_;
  Cost cost_ = 0;
};

}  // namespace

bool keeps_any(const std::vector<Seat>& seats) {
  return std::ranges::any_of(seats, [](const Seat& seat) { return seat.kept.has_value(); });
}

std::int64_t Holdings::count(std::size_t family, std::size_t value) const {
  return value_at(counts_, family * values_ + value).value_or(0);
}

std::vector<std::size_t> deal_values(const std::vector<Quota>& quotas, const std::vector<Seat>& seats,
                                     const Holdings& earlier, Random& random) {
  const bool any_family = std::any_of(seats.begin(), seats.end(), [](const Seat& seat) { return seat.family; });
  const bool any_kept = keeps_any(seats);
  if (!any_family) return any_kept ? deal_around_kept(quotas, seats, random) : first_deal(quotas, seats, random);
  Improver fresh(quotas, seats, earlier, first_deal(quotas, seats, random));
  fresh.run(random);
  if (!any_kept) return fresh.values();
  // In a deck too large for the exact search, only the fresh deal is sure to have the fewest repeats.
  Improver kept(quotas, seats, earlier, deal_around_kept(quotas, seats, random));
  kept.run(random);
  return kept.cost() <= fresh.cost() ? kept.values() : fresh.values();
}

std::vector<std::size_t> spread_marks(std::size_t marks, const std::vector<Seat>& seats, const Holdings& earlier,
                                      Random& random) {
  std::vector<std::size_t> order = in_random_order(seats, random);
  const auto price_of_marking = [&](std::size_t seat) -> std::int64_t {
    const auto& kept = seats[seat].kept;
    return !kept ? 0 : *kept == 1 ? -seats[seat].price : seats[seat].price;
  };
  std::ranges::stable_sort(order, {}, price_of_marking);
  // No family gets its next mark until the others have caught up.
  Holdings held = earlier;
  std::vector<std::int64_t> turn(seats.size());
  for (const std::size_t seat : order) {
    const auto& family = seats[seat].family;
    if (!family) continue;
    turn[seat] = held.count(*family, 1);
    held.add(*family, 1, 1);
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t seat) { return turn[seat]; });
  std::vector<std::size_t> values(seats.size());
  for (std::size_t place = 0; place < marks; ++place) values[order[place]] = 1;
  return values;
}

}  // namespace deckle
