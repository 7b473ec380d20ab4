#pragma once

#include "scene/scene.hpp"

namespace deckle {

/// A face on a table.
struct LaidPiece {
  const Scene* scene = nullptr;
  /// Its column and row, from any origin.
  Point at{};
  /// Edges clockwise. A round piece turns as the grid's shape does, or by quarters.
  int turns = 0;
};

/// Pieces edge to edge, on the grid of the largest. There must be some, and it does not own their scenes.
class Board {
 public:
  explicit Board(std::vector<LaidPiece> pieces);

  /// Around their outlines, in millimetres.
  [[nodiscard]] Box bounds() const;
  /// Each piece cut out, in their order. With an `edge`, that line then runs round each.
  [[nodiscard]] std::vector<Item> items(const Location& where, const std::optional<Stroke>& edge = {}) const;

 private:
  std::vector<LaidPiece> pieces_;
  std::vector<Transform> places_;
};

/// As it would lie on a page, at this width: cut out, with an edge and a slight shadow.
std::vector<Item> lying_card(const Scene& card, double width, const Location& where);

}  // namespace deckle
