#include "render/sheets/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "render/sheets/labels.hpp"

namespace deckle {

Sheet contact_sheet(const std::vector<CaptionedFace>& faces, double bleed, Typesetter& typesetter) {
  constexpr double gap = 4;
  constexpr double caption_height = 5;
  constexpr double aspect = 1.6;
  const auto bounds_of = [&](const CaptionedFace& face) { return face.scene->cut.bounds(bleed); };
  const auto area_of = [&](const CaptionedFace& face) {
    return (bounds_of(face).width + gap) * (bounds_of(face).height + gap + caption_height);
  };
  const double line_width = std::sqrt(sum_of(faces, area_of) * aspect);

  Sheet sheet;
  sheet.background = table_top;
  Point pen{gap, gap};
  for (const CaptionedFace& face : faces) {
    const Box bounds = bounds_of(face);
    if (pen.x > gap && pen.x + bounds.width / 2 > line_width) pen = {gap, sheet.size.height};
    sheet.faces.push_back({face.scene, Transform::translation(pen - bounds.corner()), bleed});
    const Box caption{pen.x - gap / 4, pen.y + bounds.height, bounds.width + gap / 2, caption_height};
    sheet.overlay.push_back(make_label(typesetter, face.caption, caption, 8, TextAlign::center, {0.9, 0.9, 0.9}));
    pen.x += bounds.width + gap;
    sheet.size = {std::max(sheet.size.width, pen.x), std::max(sheet.size.height, caption.bottom() + gap / 2)};
  }
  return sheet;
}

}  // namespace deckle
