#include "deck/draws/marker.hpp"

#include <algorithm>
#include <numeric>

namespace deckle {

std::vector<std::size_t> spread_marks(std::size_t marks, const std::vector<Seat>& seats, const Holdings& earlier,
                                      Random& random) {
  std::vector<std::size_t> order(seats.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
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
