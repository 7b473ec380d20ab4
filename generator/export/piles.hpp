#pragma once

#include "export/catalog.hpp"

/// How pieces lie on a virtual table.
namespace deckle {

/// Pieces of one cut that lie together. Of tokens and boards, those are the copies of one design.
struct Pile {
  enum class Kind { card, token, board };

  Cut cut;
  Kind kind = Kind::card;
  bool is_face_up = false;
  /// They turn by one edge, and snap to their grid.
  bool has_tiles = false;
  /// Empty unless a group gives one.
  std::string name{};
  std::vector<Catalog::Design> designs{};

  /// That of one edge, in degrees.
  [[nodiscard]] int turn() const { return cut.shape == CardShape::hex ? 60 : 90; }
  /// From one place that a tile snaps to, to the next each way. Hexagons also snap half way to the next on a diagonal.
  [[nodiscard]] Size grid_step() const;
};

/// In the order of the cards. Groups that name no pile share one if they have a back in common.
std::vector<Pile> piles_of(const Catalog& catalog);

}  // namespace deckle
