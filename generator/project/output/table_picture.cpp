#include "project/output/table_picture.hpp"

#include <algorithm>

#include "project/pipeline.hpp"
#include "render/png/png.hpp"

namespace deckle {
namespace {

constexpr double border_mm = 12;

/// Enough to read each card, in a picture that any viewer opens.
double picture_dpi(Size size) {
  constexpr double most_dpi = 150;
  constexpr double longest_side = 3000;
  return std::min(most_dpi, dpi_to_fit(size, longest_side));
}

/// Puts the scenes, one for each placement, on a sheet that just holds them.
Sheet arrange(const Placements& placements, const std::vector<const Scene*>& scenes) {
  const Size cell{most_of(scenes, [](const Scene* scene) { return scene->cut.size.width; }),
                  most_of(scenes, [](const Scene* scene) { return scene->cut.size.height; })};
  Sheet sheet;
  sheet.background = table_top;
  std::optional<Box> bounds;
  for (std::size_t index = 0; index < placements.size(); ++index) {
    const Placement& placement = placements[index];
    const Box card = Box::of(scenes[index]->cut.size);
    const Point center{placement.at.x * cell.width, placement.at.y * cell.height};
    const Transform transform = Transform::translation(center - card.center()) *
                                Transform::rotation(90.0 * placement.quarter_turns).about(card.center());
    sheet.faces.push_back({scenes[index], transform});
    bounds = bounds ? bounds->united(transform.bounds(card)) : transform.bounds(card);
  }
  const Box whole = bounds.value_or(Box()).grown(border_mm);
  for (PlacedFace& face : sheet.faces) face.transform = Transform::translation(whole.corner() * -1) * face.transform;
  sheet.size = whole.size();
  return sheet;
}

}  // namespace

std::string table_picture(const Project& project, const Placements& placements, Diagnostics& problems) {
  const CardRefs cards = mapped(placements, &Placement::card);
  const bool shows_backs = std::ranges::any_of(placements, &Placement::face_down);
  const LaidOutDeck laid_out(project, cards, shows_backs ? Purpose::show_both : Purpose::show_fronts);
  problems = laid_out.problems();
  problems.throw_if_errors();

  std::vector<const Scene*> scenes;
  for (std::size_t index = 0; index < placements.size(); ++index) {
    const Scene* scene = laid_out.faces()[index].side(placements[index].face_down ? Side::back : Side::front);
    if (!scene) {
      throw Error(project.deck().file, cards[index]->label().text() + " lies face down, and has no back to show",
                  "name a template under 'back:'");
    }
    scenes.push_back(scene);
  }
  const Sheet sheet = arrange(placements, scenes);
  return draw_png(sheet, pixels_for(sheet.size, picture_dpi(sheet.size), project.deck().file), laid_out.pictures());
}

}  // namespace deckle
