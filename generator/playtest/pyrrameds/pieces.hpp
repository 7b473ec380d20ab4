#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "playtest/game.hpp"

namespace deckle::pyrrameds {

/// A kind of medicine, by its place in Pieces::kinds.
using Kind = std::size_t;
/// Stands for any kind, both as a medicine and as a need.
inline constexpr Kind wildcard = std::numeric_limits<Kind>::max();

/// A card as the rules see it.
struct Piece {
  const Card* card = nullptr;
  /// Nothing for a "?".
  std::optional<double> number{};
  bool is_patient = false;
  /// Of a medicine.
  Kind kind = wildcard;
  /// Of a patient. They are sorted, which puts wildcards last.
  std::vector<Kind> needs{};
};

struct Pieces {
  std::vector<Piece> all;
  Names kinds;
};

/// Throws if a card is not a medicine or a patient with a number.
Pieces read_pieces(const Setup& setup);

}  // namespace deckle::pyrrameds
