#pragma once

#include <span>

#include "playtest/pyrrameds/pyramid.hpp"

/// What a player may do.
namespace deckle::pyrrameds {

/// The defaults are the rules as printed. The designer's first rules had the opposite of each.
struct Rules {
  /// A card that rests on just one card must be higher than it.
  bool lone_support_higher = false;
  /// Patients must fit by number too.
  bool patient_numbers = true;
  /// Every hand starts with 2 medicine and 2 patients.
  bool fair_deal = true;
  /// Any two cards may be swapped, with no card revealed.
  bool free_swap = false;
};

using Hand = std::vector<const Piece*>;

struct Place {
  const Piece* piece = nullptr;
  Spot spot = 0;
};

struct Swap {
  Spot first = 0;
  Spot second = 0;
};

/// Those of `spots` from which a path runs over exactly the medicine in `needs`, which is sorted. A path never goes
/// both up and down, nor both left and right; a step to another layer counts as neither left nor right.
Spots path_starts(const Pyramid& pyramid, Spots spots, std::span<const Kind> needs);

/// The spots where `piece` may be placed.
Spots legal_spots(const Pyramid& pyramid, const Piece& piece, const Rules& rules);

/// The pairs of cards that a hand may exchange. A pair counts once, however many hand cards allow it.
class Swaps {
 public:
  Swaps(const Pyramid& pyramid, const Hand& hand, const Rules& rules);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// For an index below size(). The first spot is the lower.
  [[nodiscard]] Swap operator[](std::size_t index) const;

 private:
  /// For each spot, the later spots that it may be exchanged with.
  std::array<Spots, longest_row * longest_row> partners_{};
  std::size_t size_ = 0;
};

/// The spot at `index` in a set, from 0.
Spot nth_spot(Spots spots, std::size_t index);

}  // namespace deckle::pyrrameds
