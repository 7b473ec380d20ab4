#include "playtest/pyrrameds/rules.hpp"

#include <algorithm>

#include "playtest/pyrrameds/paths.hpp"

namespace deckle::pyrrameds {
namespace {

bool number_fits(const Pyramid& pyramid, Spot spot, const Piece& piece, const Rules& rules) {
  if (!piece.number || (piece.is_patient && !rules.patient_numbers)) return true;
  Spots supports = pyramid.site(spot).supports & pyramid.filled();
  bool higher = true;
  bool lower = !(rules.lone_support_higher && std::has_single_bit(supports));
  while (supports != 0) {
    const std::optional<double>& number = pyramid.at(take_first(supports))->number;
    if (!number) continue;
    higher = higher && *piece.number > *number;
    lower = lower && *piece.number < *number;
  }
  return higher || lower;
}

/// The medicine in the pyramid of the revealed card's own kind, or of a kind that it needs.
Spots named_by(const Pyramid& pyramid, const Piece& revealed) {
  Spots named = 0;
  for (Spots rest = pyramid.medicine(); rest != 0;) {
    const Spot spot = take_first(rest);
    const auto matches = [found = pyramid.at(spot)->kind](Kind kind) {
      return kind == found || kind == wildcard || found == wildcard;
    };
    if (revealed.is_patient ? std::any_of(revealed.needs.begin(), revealed.needs.end(), matches)
                            : matches(revealed.kind))
      named |= only(spot);
  }
  return named;
}

}  // namespace

Spots legal_spots(const Pyramid& pyramid, const Piece& piece, const Rules& rules) {
  Spots legal = 0;
  for (Spots rest = pyramid.open(); rest != 0;) {
    const Spot spot = take_first(rest);
    if (number_fits(pyramid, spot, piece, rules) && (!piece.is_patient || has_path(pyramid, spot, piece.needs)))
      legal |= only(spot);
  }
  return legal;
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
