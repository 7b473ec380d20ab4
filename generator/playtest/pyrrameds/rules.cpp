#include "playtest/pyrrameds/rules.hpp"

namespace deckle::pyrrameds {
namespace {

/// The open spots that the piece's number allows.
Spots fitting_spots(const Pyramid& pyramid, const Piece& piece, const Rules& rules) {
  if (!piece.number || (piece.is_patient && !rules.patient_numbers)) return pyramid.open();
  const double number = *piece.number;
  Spots higher = 0;
  Spots lower = 0;
  for (Spots rest = pyramid.open(); rest != 0;) {
    const Spot spot = take_first(rest);
    const Footing& footing = pyramid.footing(spot);
    // Shifts in place of branches, which no processor could predict here.
    higher |= static_cast<Spots>(number > footing.highest) << spot;
    if (!rules.lone_support_higher || footing.cards > 1) lower |= static_cast<Spots>(number < footing.lowest) << spot;
  }
  return higher | lower;
}

/// The medicine in the pyramid of the revealed card's own kind, or of a kind that it needs.
Spots named_by(const Pyramid& pyramid, const Piece& revealed) {
  if (!revealed.is_patient) return pyramid.serving(revealed.kind);
  Spots named = 0;
  for (const Kind need : revealed.needs) named |= pyramid.serving(need);
  return named;
}

}  // namespace

Spots legal_spots(const Pyramid& pyramid, const Piece& piece, const Rules& rules) {
  const Spots fitting = fitting_spots(pyramid, piece, rules);
  return piece.is_patient ? path_starts(pyramid, fitting, piece.needs) : fitting;
}

Swaps::Swaps(const Pyramid& pyramid, const Hand& hand, const Rules& rules) {
  // These may be exchanged with any card at all.
  Spots unbound = rules.free_swap ? pyramid.filled() : 0;
  for (const Piece* revealed : hand) {
    const Spots named = named_by(pyramid, *revealed);
    if (!revealed->is_patient) {
      unbound |= named;
      continue;
    }
    for (Spots later = named; later != 0;) {
      const Spot spot = take_first(later);
      partners_[spot] |= later;
    }
  }
  for (Spots later = pyramid.filled(); later != 0;) {
    const Spot spot = take_first(later);
    partners_[spot] |= (unbound & only(spot)) != 0 ? later : later & unbound;
    size_ += size_of(partners_[spot]);
  }
}

Swap Swaps::operator[](std::size_t index) const {
  Spot first = 0;
  while (index >= size_of(partners_[first])) index -= size_of(partners_[first++]);
  return {first, nth_spot(partners_[first], index)};
}

Spot nth_spot(Spots spots, std::size_t index) {
  for (; index > 0; --index) take_first(spots);
  return take_first(spots);
}

}  // namespace deckle::pyrrameds
