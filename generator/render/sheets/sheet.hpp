#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "scene/scene.hpp"

namespace deckle {

/// Behind cards that are shown and not printed.
inline constexpr Color table_top{0.22, 0.23, 0.25};

/// How far a face runs on under one that touches it: more than a pixel of any screen.
inline constexpr double seam_overlap = 0.4;

struct PlacedFace {
  const Scene* scene;
  Transform transform{};
  /// How much shows beyond the trim. Past the scene's own bleed, its outermost colours are drawn out.
  double bleed = 0;
  /// What it is painted in, if that is more than its outline; later faces hide the rest.
  std::optional<Path> reach{};
  /// So many of its first items are hidden all round its edge by later ones, and stop seam_overlap short of it.
  std::size_t buried_items = 0;
  /// In its own coordinates, the only part of it that is on this sheet. `reach` goes before it.
  std::optional<Path> window{};

  /// Around what shows of it, if it is a rectangle.
  [[nodiscard]] Box cell() const;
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

/// Calls `visit` for every item of each scene, the first time that it is placed, with that scene; and for every item of
/// every overlay, with null.
template <typename Visit>
void for_each_item(const std::vector<Sheet>& sheets, const Visit& visit) {
  std::unordered_set<const Scene*> seen;
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) {
      if (!seen.insert(face.scene).second) continue;
      for_each_item(face.scene->items, [&](const Item& item) { visit(item, face.scene); });
    }
    for_each_item(sheet.overlay, [&](const Item& item) { visit(item, nullptr); });
  }
}

/// One face with `bleed` around it. Outside its outline, the sheet is transparent.
Sheet face_sheet(const Scene& scene, double bleed = 0);

/// Adds the bleed, trim and safe lines to each face.
void add_guides(Sheet& sheet);

}  // namespace deckle
