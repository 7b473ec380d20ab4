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
struct SpotGeometry {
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
  /// The spots that it is a support of.
  Spots carries = 0;
};

/// The cards that a spot rests on. A "?" counts as a card, and has no number.
struct Footing {
  std::size_t cards = 0;
  double lowest = std::numeric_limits<double>::infinity();
  double highest = -std::numeric_limits<double>::infinity();
};

/// The cards on the table. It does not own them, and knows nothing of which moves are allowed.
class Pyramid {
 public:
  /// An empty pyramid, whose starting row has room for 1 to `longest_row` cards.
  explicit Pyramid(std::size_t row_length);

  /// The spot at `place` in a layer, counted from 0 on the left.
  [[nodiscard]] Spot spot(int layer, std::size_t place) const;
  [[nodiscard]] const SpotGeometry& geometry(Spot spot) const { return (*geometries_)[spot]; }
  /// Null if the spot is empty.
  [[nodiscard]] const Piece* at(Spot spot) const { return pieces_[spot]; }
  [[nodiscard]] Spots filled() const { return filled_; }
  [[nodiscard]] Spots wildcards() const { return wildcards_; }
  /// The medicine that counts as `kind`: all of it for a wildcard, and otherwise that kind and the wildcards.
  [[nodiscard]] Spots serving(Kind kind) const {
    if (kind == wildcard) return medicine_;
    return wildcards_ | (kind < by_kind_.size() ? by_kind_[kind] : 0);
  }
  [[nodiscard]] const Footing& footing(Spot spot) const { return footings_[spot]; }
  /// The empty spots that rest on a card.
  [[nodiscard]] Spots open() const { return supported_ & ~filled_; }

  void put(Spot spot, const Piece& piece);
  /// Both spots must be filled.
  void exchange(Spot a, Spot b);

 private:
  [[nodiscard]] Footing find_footing(Spot spot) const;

  const std::vector<SpotGeometry>* geometries_;
  std::array<const Piece*, longest_row * longest_row> pieces_{};
  // The rest follows from the pieces. It is kept because a turn reads it far more often than it changes it.
  std::array<Footing, longest_row * longest_row> footings_{};
  std::vector<Spots> by_kind_;
  Spots filled_ = 0;
  Spots medicine_ = 0;
  Spots wildcards_ = 0;
  Spots supported_ = 0;
};

}  // namespace deckle::pyrrameds
