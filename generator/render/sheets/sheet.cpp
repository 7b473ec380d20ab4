#include "render/sheets/sheet.hpp"

namespace deckle {

Sheet face_sheet(const Scene& scene, double bleed) {
  const Box bounds = scene.cut.outline(bleed).bounds();
  Sheet sheet{bounds.size(), {{&scene, Transform::translation(bounds.corner() * -1), bleed}}};
  if (scene.cut.shape != CardShape::rect) sheet.background.alpha = 0;
  return sheet;
}

void add_guides(Sheet& sheet) {
  constexpr double width = 0.2;
  for (const PlacedFace& face : sheet.faces) {
    const auto add = [&](double offset, Color color, std::vector<double> dashes) {
      const Path line = face.scene->cut.outline(offset);
      // The white under each line shows it on any art.
      sheet.overlay.push_back({Shape{line, std::nullopt, Stroke{{1, 1, 1, 0.7}, 2 * width}}, face.transform});
      sheet.overlay.push_back(
          {Shape{line, std::nullopt, Stroke{color, width, {}, {}, std::move(dashes)}}, face.transform});
    };
    add(face.bleed - width / 2, {0.45, 0.45, 0.45}, {});
    add(0, {0.9, 0, 0.3}, {});
    add(-safe_margin_mm, {0, 0.45, 0.85}, {1, 0.7});
  }
}

}  // namespace deckle
