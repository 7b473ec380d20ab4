#pragma once

#include <vector>

#include "core/face.hpp"

namespace deckle {

/// The inside of a tuck box, as it stands with its lid up.
struct BoxSize {
  double width = 0;
  double height = 0;
  double depth = 0;
};

/// Room for a pile of `count` cards to slide in and out.
BoxSize box_size(Size card, std::size_t count, double thickness, bool sleeved);

enum class Panel { front, back, left, right, top, bottom };
inline constexpr std::array<std::string_view, 6> panel_names{"front", "back", "left", "right", "top", "bottom"};

/// The four narrow ones are as tall as the box is deep.
Size panel_size(Panel panel, const BoxSize& box);

/// One piece of card, lying with its printed side up. Its bounds start at the origin.
struct Net {
  struct PlacedPanel {
    Panel panel;
    /// From its own coordinates, in which it is upright on the folded box.
    Transform transform;
    /// In those: itself, and its bleed wherever no other panel adjoins it.
    Box painted;
  };
  struct Fold {
    Point from;
    Point to;
  };

  Size size;
  std::vector<PlacedPanel> panels;
  /// The flaps that are glued, from the inside, to the far edge of the front or the back.
  std::vector<Box> glue_tabs;
  /// Each turns a right angle, away from the printed side.
  std::vector<Fold> folds;
  Path cuts;
};

/// How far the panels' art runs on past a cut, or onto a flap.
inline constexpr double net_bleed = 2;

/// The box in one piece, or in two that are glued together: the front with the bottom, and the back with the lid.
std::vector<Net> box_nets(const BoxSize& box, bool in_two);

}  // namespace deckle
