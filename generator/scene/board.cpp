#include "scene/board.hpp"

#include "core/lists.hpp"
#include "scene/bounds.hpp"

namespace deckle {

Board::Board(std::vector<LaidPiece> pieces) : pieces_(std::move(pieces)) {
  const auto area = [](const LaidPiece& piece) { return piece.scene->cut.size.width * piece.scene->cut.size.height; };
  const Cut grid{{most_of(pieces_, [](const LaidPiece& piece) { return piece.scene->cut.size.width; }),
                  most_of(pieces_, [](const LaidPiece& piece) { return piece.scene->cut.size.height; })},
                 std::ranges::max(pieces_, {}, area).scene->cut.shape};
  places_ = mapped(pieces_, [&](const LaidPiece& piece) {
    const Cut& cut = piece.scene->cut;
    const bool has_six = (cut.edges() > 0 ? cut : grid).shape == CardShape::hex;
    return Transform::centring(cut.size, grid.on_grid(piece.at), piece.turns * (has_six ? 60.0 : 90.0));
  });
}

Box Board::bounds() const {
  std::vector<Box> boxes;
  for (std::size_t i = 0; i < pieces_.size(); ++i)
    boxes.push_back(pieces_[i].scene->cut.sharp_outline().transformed(places_[i]).bounds());
  return Box::around(boxes);
}

std::vector<Item> Board::items(const Location& where, const std::optional<Stroke>& edge) const {
  // A viewer smooths each outline by itself, so pieces that only met would show a seam.
  const double overlap = pieces_.size() > 1 ? 0.15 : 0;
  std::vector<Item> items;
  Path outlines;
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    const Scene& scene = *pieces_[i].scene;
    std::vector<Item> own =
        concatenated(std::vector<Item>{{Shape{scene.cut.outline(), white}, {}, where}}, scene.items);
    transform_all(own, places_[i]);
    items.push_back({ItemGroup{std::move(own), scene.cut.outline(overlap), 1, true}, places_[i], where});
    outlines.append(scene.cut.outline().transformed(places_[i]));
  }
  if (edge) items.push_back({Shape{outlines, std::nullopt, edge}, {}, where});
  return items;
}

std::vector<Item> lying_card(const Scene& card, double width, const Location& where) {
  constexpr double corner_radius = 2.5;
  const Cut& cut = card.cut;
  const double scale = width / cut.size.width;
  const Path edge = cut.is_box() ? with_round_corners(cut.outline(), corner_radius) : cut.outline();
  const Shadow shadow{Point{0.2, 0.3} * (1 / scale), 0.7 / scale, {0, 0, 0, 0.35}};
  std::vector<Item> items{{ItemGroup{{{Shape{edge, white}, {}, where}}, {}, 1, false, shadow}, {}, where},
                          {ItemGroup{card.items, edge, 1, true}, {}, where},
                          {Shape{edge, std::nullopt, Stroke{{0.6, 0.6, 0.6}, 0.1 / scale}}, {}, where}};
  transform_all(items, Transform::scaling(scale, scale));
  return items;
}

}  // namespace deckle
