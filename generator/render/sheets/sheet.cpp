#include "render/sheets/sheet.hpp"

namespace deckle {

Box PlacedFace::cell() const {
  const Box whole = Box::of(scene->cut.size).grown(bleed);
  return window ? whole.intersected(window->bounds()) : whole;
}

Sheet face_sheet(const Scene& scene, double bleed) {
  const Box bounds = scene.cut.bounds(bleed);
  Sheet sheet{bounds.size(), {{&scene, Transform::translation(bounds.corner() * -1), bleed}}};
  if (bleed > 0 ? scene.cut.shape != CardShape::rect : !scene.cut.is_box()) sheet.background.alpha = 0;
  return sheet;
}

void add_guides(Sheet& sheet) {
  constexpr double width = 0.2;
  for (const PlacedFace& face : sheet.faces) {
    const auto add = [&](const Path& line, Color color, std::vector<double> dashes) {
      // The white under each line shows it on any art.
      sheet.overlay.push_back({Shape{line, std::nullopt, Stroke{{1, 1, 1, 0.7}, 2 * width}}, face.transform});
      sheet.overlay.push_back(
          {Shape{line, std::nullopt, Stroke{color, width, {}, {}, std::move(dashes)}}, face.transform});
    };
    const Cut& cut = face.scene->cut;
    add(cut.sharp_outline(face.bleed - width / 2), {0.45, 0.45, 0.45}, {});
    add(cut.outline(), {0.9, 0, 0.3}, {});
    add(cut.outline(-cut.safe), {0, 0.45, 0.85}, {1, 0.7});
  }
}

}  // namespace deckle
