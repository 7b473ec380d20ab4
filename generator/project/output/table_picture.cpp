#include "project/output/table_picture.hpp"

#include <algorithm>

#include "project/pipeline.hpp"
#include "render/png/png.hpp"
#include "scene/board.hpp"
#include "scene/bounds.hpp"

namespace deckle {
namespace {

constexpr double border_mm = 12;

/// Enough to read each card, in a picture that any viewer opens.
double picture_dpi(Size size) {
  constexpr double most_dpi = 150;
  constexpr double longest_side = 3000;
  return std::min(most_dpi, dpi_to_fit(size, longest_side));
}

}  // namespace

std::string table_picture(const Project& project, const Placements& placements, Diagnostics& problems) {
  const CardRefs cards = mapped(placements, &Placement::card);
  const bool shows_backs = std::ranges::any_of(placements, &Placement::face_down);
  const LaidOutDeck laid_out(project, cards, shows_backs ? Purpose::show_both : Purpose::show_fronts);
  problems = laid_out.problems();
  problems.throw_if_errors();

  std::vector<LaidPiece> pieces;
  for (std::size_t index = 0; index < placements.size(); ++index) {
    const Scene* scene = laid_out.faces()[index].side(placements[index].face_down ? Side::back : Side::front);
    if (!scene) {
      throw Error(project.deck().file, cards[index]->label().text() + " lies face down, and has no back to show",
                  "name a template under 'back:'");
    }
    pieces.push_back({scene, placements[index].at, placements[index].turns});
  }
  const Board board(std::move(pieces));
  const Box whole = board.bounds().grown(border_mm);
  Sheet sheet{whole.size(), {}, board.items({}), table_top};
  transform_all(sheet.overlay, Transform::translation(whole.corner() * -1));
  return draw_png(sheet, pixels_for(sheet.size, picture_dpi(sheet.size), project.deck().file), laid_out.pictures());
}

}  // namespace deckle
