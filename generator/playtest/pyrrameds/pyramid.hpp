#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "playtest/pyrrameds/pieces.hpp"

namespace deckle::pyrrameds {

/// A place for a card, counted from the top layer down, and from left to right.
using Spot = std::size_t;
/// A set of spots, as a bit for each. A row of N makes N * N spots, so the longest row just fits.
using Spots = std::uint64_t;
inline constexpr std::size_t longest_row = 8;

constexpr Spots only(Spot spot) { return Spots{1} << spot; }
constexpr std::size_t size_of(Spots spots) { return static_cast<std::size_t>(std::popcount(spots)); }

/// Removes the first spot from a set that is not empty, and gives it.
constexpr Spot take_first(Spots& spots) {
  const auto first = static_cast<Spot>(std::countr_zero(spots));
  spots &= spots - 1;
  return first;
}

/// Where a spot is, and what it touches.
struct Site {
  /// 0 for the starting row, and negative above it.
  int layer = 0;
  /// In half cards from the left end of the starting row.
  int column = 0;
  Spots left = 0;
  Spots right = 0;
  Spots above = 0;
  Spots below = 0;
  /// Its neighbours in the next layer towards the starting row.
  Spots supports = 0;
};

/// The cards on the table. It does not own them, and knows nothing of which moves are allowed.
class Pyramid {
 public:
  /// An empty pyramid, whose starting row has room for 1 to `longest_row` cards.
  explicit Pyramid(std::size_t row_length);

  /// The spot at `place` in a layer, counted from 0 on the left.
  [[nodiscard]] Spot spot(int layer, std::size_t place) const;
  [[nodiscard]] const Site& site(Spot spot) const { return (*sites_)[spot]; }
  /// Null if the spot is empty.
  [[nodiscard]] const Piece* at(Spot spot) const { return pieces_[spot]; }
  [[nodiscard]] Spots filled() const { return filled_; }
  [[nodiscard]] Spots medicine() const { return medicine_; }
  /// The empty spots that rest on a card.
  [[nodiscard]] Spots open() const { return supported_ & ~filled_; }

  void put(Spot spot, const Piece& piece);
  /// Both spots must be filled.
  void exchange(Spot a, Spot b);

 private:
  const std::vector<Site>* sites_;
  std::array<const Piece*, longest_row * longest_row> pieces_{};
  Spots filled_ = 0;
  Spots medicine_ = 0;
  Spots supported_ = 0;
};

}  // namespace deckle::pyrrameds
