#pragma once

#include <optional>
#include <vector>

#include "layout/scene.hpp"

namespace deckle {

struct PlacedFace {
  const Scene* scene;
  Transform transform{};
  /// How much shows beyond the trim. Past the scene's own bleed, its outermost colours are drawn out.
  double bleed = 0;
};

/// A PDF page or a PNG: faces, and what is drawn over them. It does not own the scenes.
struct Sheet {
  Size size;
  std::vector<PlacedFace> faces{};
  std::vector<Item> overlay{};
  /// Behind everything in a PNG; it may be transparent.
  Color background = white;
  std::optional<Box> trim_box{};
  std::optional<Box> bleed_box{};
};

/// One face with `bleed` around it. Outside a round or hexagonal one, the sheet is transparent.
Sheet face_sheet(const Scene& scene, double bleed = 0);

/// Adds the bleed, trim and safe lines to each face.
void add_guides(Sheet& sheet);

}  // namespace deckle
