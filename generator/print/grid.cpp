#include "print/grid.hpp"

#include <algorithm>
#include <cmath>

namespace deckle {
namespace {

/// Between the fold and the nearest bleed.
constexpr double fold_clearance = 5;
/// In a grid, round and hexagonal cards are cut one by one, along a guide that needs room.
constexpr double guide_clearance = 0.5;

std::size_t fitting_in(double length, double each) {
  return static_cast<std::size_t>(std::max(0.0, (length + tolerance_mm) / each));
}

CardGrid plain_grid(const Box& room, const PrintedCut& card, bool turned) {
  const Cut& cut = card.cut;
  const Size upright =
      cut.outline(std::max(card.bleed, cut.shape == CardShape::rect ? 0 : guide_clearance)).bounds().size();
  const Size cell = turned ? upright.turned() : upright;
  return {fitting_in(room.width, cell.width),
          fitting_in(room.height, cell.height),
          turned,
          turned ? cut.size.turned() : cut.size,
          cell,
          room.corner(),
          {}};
}

CardGrid staggered_grid(const Box& room, const PrintedCut& card, bool turned, Hexes kind) {
  const Size trim = turned ? card.cut.size.turned() : card.cut.size;
  // The cell is the same hexagon, scaled to hold the bleed. Only so do the slanted sides stay in line.
  const Size size = card.cut.size.upright();
  const double to_slant = size.width * size.height / 4 / std::hypot(size.height / 4, size.width / 2);
  const double scale = 1 + card.bleed / std::min(size.width / 2, to_slant);
  const Size cell{trim.width * scale, trim.height * scale};
  // A line of strips runs through the points, and one of a honeycomb through the sides.
  const bool points_across = (card.cut.size.width >= card.cut.size.height) != turned;
  const bool runs_down = points_across != (kind == Hexes::strips);
  const Size each = runs_down ? cell.turned() : cell;
  const Size all = runs_down ? room.size().turned() : room.size();
  const double pitch = each.height * (kind == Hexes::strips ? 1 : 0.75);
  const std::size_t columns = fitting_in(all.width, each.width);
  return {columns, columns == 0 ? 0 : fitting_in(all.height - each.height + pitch, pitch),
          turned,  trim,
          cell,    room.corner(),
          {},      Stagger{kind, runs_down, pitch, fitting_in(all.width - each.width / 2, each.width) < columns}};
}

}  // namespace

Box CardGrid::cell_box(std::size_t slot) const {
  if (stagger) {
    const std::size_t in_two_lines = 2 * columns - (stagger->is_short ? 1 : 0);
    const std::size_t place = slot % in_two_lines;
    const std::size_t line = 2 * (slot / in_two_lines) + place / columns;
    const double along = static_cast<double>(place % columns) + (line % 2 == 0 ? 0 : 0.5);
    const double across = static_cast<double>(line) * stagger->pitch;
    const Point at =
        origin + (stagger->runs_down ? Point{across, along * cell.height} : Point{along * cell.width, across});
    return {at.x, at.y, cell.width, cell.height};
  }
  const std::size_t row = slot / columns;
  return {origin.x + static_cast<double>(slot % columns) * cell.width,
          origin.y + static_cast<double>(row) * cell.height, cell.width, cell.height};
}

Box CardGrid::block(std::size_t cards) const {
  Box all = cell_box(0);
  // The ends of the first two lines, and the last card.
  for (const std::size_t count : {columns, 2 * columns, cards}) all = all.united(cell_box(std::min(cards, count) - 1));
  return all;
}

Transform CardGrid::placement(std::size_t slot) const {
  const Box box = trim_box(slot);
  return turned ? Transform::translation({box.right(), box.y}) * Transform::rotation(90)
                : Transform::translation(box.corner());
}

Box room_for_fronts(const PrintSettings& settings, std::optional<bool> fold_runs_down) {
  Box room = settings.printable();
  if (fold_runs_down) {
    double& across = *fold_runs_down ? room.width : room.height;
    across = across / 2 - fold_clearance;
  }
  return room;
}

Point settled(Size block, const Box& room, std::optional<bool> fold_runs_down) {
  // Cards keep close to a fold, where a crooked one shifts them least.
  return room.corner() + Point{(room.width - block.width) / (fold_runs_down == true ? 1 : 2),
                               (room.height - block.height) / (fold_runs_down == false ? 1 : 2)};
}

CardGrid grid_in(const Box& room, const PrintedCut& card, Hexes hexes) {
  std::vector<CardGrid> grids;
  const bool is_staggered = card.cut.shape == CardShape::hex && hexes != Hexes::grid;
  for (const bool turned : {false, true})
    grids.push_back(is_staggered ? staggered_grid(room, card, turned, hexes) : plain_grid(room, card, turned));
  // Where hexagons are few, a plain grid can hold more than a honeycomb; and one alone needs the least room in it.
  if (is_staggered && (hexes == Hexes::honeycomb || most_of(grids, &CardGrid::capacity) == 0)) {
    for (const bool turned : {false, true}) grids.push_back(plain_grid(room, card, turned));
  }
  if (is_staggered && hexes == Hexes::honeycomb) grids.push_back(grid_in(room, card, Hexes::strips));
  return std::ranges::max(grids, {}, &CardGrid::capacity);
}

CardGrid plan_grid(const PrintedCut& card, const PrintSettings& settings) {
  const auto plan = [&](std::optional<bool> fold_runs_down) {
    const Box room = room_for_fronts(settings, fold_runs_down);
    CardGrid grid = grid_in(room, card, settings.hexes);
    grid.fold_runs_down = fold_runs_down;
    if (grid.capacity() > 0) grid.origin = settled(grid.block(grid.capacity()).size(), room, fold_runs_down);
    return grid;
  };
  if (settings.layout != SheetLayout::fold) return plan(std::nullopt);
  return std::max({plan(true), plan(false)}, [](const CardGrid& a, const CardGrid& b) {
    return std::pair(a.capacity(), !a.turned) < std::pair(b.capacity(), !b.turned);
  });
}

}  // namespace deckle
