#include "print/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "print/registration.hpp"

namespace deckle {
namespace {

/// Between the fold and the nearest bleed.
constexpr double fold_clearance = 5;
/// In a grid, round and hexagonal cards are cut one by one, along a guide that needs room.
constexpr double guide_clearance = 0.5;

/// How many cells of `size` fit in `length`, each a `step` after the last.
std::size_t fitting_in(double length, double size, double step) {
  return static_cast<std::size_t>(std::max(0.0, (length - size + step + tolerance_mm) / step));
}

CardGrid plain_grid(const Box& room, const PrintedCut& card, bool turned, Size gap) {
  const Cut& cut = card.cut;
  const auto lying = [&](double offset) {
    return turned ? cut.bounds(offset).size().turned() : cut.bounds(offset).size();
  };
  const Size cell = lying(std::max(card.bleed, cut.shape == CardShape::rect ? 0 : guide_clearance));
  const Size step{std::max(cell.width, lying(card.bleed).width + gap.width),
                  std::max(cell.height, lying(card.bleed).height + gap.height)};
  return {fitting_in(room.width, cell.width, step.width),
          fitting_in(room.height, cell.height, step.height),
          turned,
          turned ? cut.size.turned() : cut.size,
          cell,
          step};
}

CardGrid staggered_grid(const Box& room, const PrintedCut& card, bool turned, Size gap, Hexes kind) {
  const Size trim = turned ? card.cut.size.turned() : card.cut.size;
  // The same hexagon, scaled to hold what is around it. Only so do the slanted sides stay in line.
  const Size size = card.cut.size.upright();
  const double to_slant = size.width * size.height / 4 / std::hypot(size.height / 4, size.width / 2);
  const auto holding = [&](double offset) {
    const double scale = 1 + offset / std::min(size.width / 2, to_slant);
    return Size{trim.width * scale, trim.height * scale};
  };
  // A line of strips runs through the points, and one of a honeycomb through the sides.
  const bool points_across = (card.cut.size.width >= card.cut.size.height) != turned;
  const bool runs_down = points_across != (kind == Hexes::strips);
  const auto along = [&](Size any) { return runs_down ? any.turned() : any; };
  const Size cell = along(holding(card.bleed));
  const Size all = along(room.size());
  Size step = along(holding(card.bleed + std::max(gap.width, gap.height) / 2));
  if (kind != Hexes::strips) step.height *= 0.75;
  const std::size_t columns = fitting_in(all.width, cell.width, step.width);
  const bool is_short = fitting_in(all.width - step.width / 2, cell.width, step.width) < columns;
  return {columns,     columns == 0 ? 0 : fitting_in(all.height, cell.height, step.height),
          turned,      trim,
          along(cell), along(step),
          0,           {},
          {},          Stagger{kind, runs_down, is_short}};
}

/// The fullest grid of each way that the cards may lie, the better ways first.
std::vector<CardGrid> ways_to_lie(const Box& room, const PrintedCut& card, const PrintSettings& settings) {
  // A hexagon's bleed reaches furthest at its points.
  const double rim = -std::min(card.cut.bounds(card.outer_bleed).x, card.cut.bounds(card.outer_bleed).y);
  const Box inner = room.grown(-rim);
  std::vector<CardGrid> grids;
  const auto add = [&](Hexes kind) {
    for (const bool turned : {false, true}) {
      grids.push_back(kind == Hexes::grid ? plain_grid(inner, card, turned, settings.gap)
                                          : staggered_grid(inner, card, turned, settings.gap, kind));
      grids.back().rim = rim;
      grids.back().origin = room.corner();
    }
  };
  const Hexes kind = card.cut.shape == CardShape::hex ? settings.hexes : Hexes::grid;
  add(kind);
  // Where hexagons are few, a plain grid can hold more than a honeycomb; and one alone needs the least room in it.
  if (kind == Hexes::honeycomb || (kind == Hexes::strips && most_of(grids, &CardGrid::capacity) == 0)) add(Hexes::grid);
  if (kind == Hexes::honeycomb) add(Hexes::strips);
  return grids;
}

/// Cuts a grid down to these columns and rows of the page, all of them whole. False if it has too few.
bool cut_down(CardGrid& grid, std::size_t columns, std::size_t rows) {
  if (grid.stagger && grid.stagger->runs_down) std::swap(columns, rows);
  const bool has_short_lines = grid.stagger && grid.stagger->is_short && rows > 1;
  if (columns + (has_short_lines ? 1 : 0) > grid.columns || rows > grid.rows) return false;
  grid.columns = columns;
  grid.rows = rows;
  if (grid.stagger) grid.stagger->is_short = false;
  return true;
}

/// All that the printer reaches on both sides; the half of that before a fold; or what a machine's marks leave.
std::vector<SheetRoom> sheet_rooms(const PrintSettings& settings) {
  const Box printable = printable_on_both_sides(settings);
  if (settings.marks == Marks::silhouette)
    return mapped(Registration(settings).rooms(), [](const Box& box) { return SheetRoom{box}; });
  if (settings.layout != SheetLayout::fold) return {{printable}};
  return mapped(std::array{true, false}, [&](bool runs_down) {
    Box box = printable.intersected(mirror(settings.paper, runs_down).bounds(printable));
    double& across = runs_down ? box.width : box.height;
    across = across / 2 - fold_clearance;
    return SheetRoom{box, runs_down};
  });
}

}  // namespace

Point SheetRoom::settled(Size block) const {
  // Cards keep close to a fold, where a crooked one shifts them least.
  return box.corner() + Point{(box.width - block.width) / (fold_runs_down == true ? 1 : 2),
                              (box.height - block.height) / (fold_runs_down == false ? 1 : 2)};
}

Box CardGrid::cell_box(std::size_t slot) const {
  const std::size_t in_two_lines = 2 * columns - (stagger && stagger->is_short ? 1 : 0);
  const std::size_t place = slot % in_two_lines;
  const std::size_t line = 2 * (slot / in_two_lines) + place / columns;
  Point at{static_cast<double>(place % columns) + (stagger && line % 2 == 1 ? 0.5 : 0), static_cast<double>(line)};
  if (stagger && stagger->runs_down) std::swap(at.x, at.y);
  return {origin.x + rim + at.x * step.width, origin.y + rim + at.y * step.height, cell.width, cell.height};
}

Box CardGrid::block(std::size_t cards) const {
  Box all = cell_box(0);
  // The ends of the first two lines, and the last card.
  for (const std::size_t count : {columns, 2 * columns, cards}) all = all.united(cell_box(std::min(cards, count) - 1));
  return all.grown(rim);
}

Transform CardGrid::placement(std::size_t slot) const {
  const Box box = trim_box(slot);
  return turned ? Transform::translation({box.right(), box.y}) * Transform::rotation(90)
                : Transform::translation(box.corner());
}

CardGrid grid_in(const Box& room, const PrintedCut& card, const PrintSettings& settings) {
  std::vector<CardGrid> grids = ways_to_lie(room, card, settings);
  const GridSize& wanted = settings.grid;
  if (wanted.columns == 0) return std::ranges::max(grids, {}, &CardGrid::capacity);
  for (CardGrid& grid : grids) {
    if (cut_down(grid, wanted.columns, wanted.rows)) return grid;
  }
  // They may also be counted with the sheet turned, so that the cards are upright.
  for (CardGrid& grid : grids) {
    if (grid.turned && cut_down(grid, wanted.rows, wanted.columns)) return grid;
  }
  return {};
}

CardGrid plan_grid(const PrintedCut& card, const PrintSettings& settings) {
  const auto plan = [&](const SheetRoom& room) {
    CardGrid grid = grid_in(room.box, card, settings);
    grid.room = room;
    if (grid.capacity() > 0) grid.origin = room.settled(grid.block(grid.capacity()).size());
    return grid;
  };
  return std::ranges::max(mapped(sheet_rooms(settings), plan), {},
                          [](const CardGrid& grid) { return std::pair(grid.capacity(), !grid.turned); });
}

Names grids_that_fit(const PrintedCut& card, const PrintSettings& settings) {
  std::vector<std::pair<std::size_t, std::size_t>> sizes;
  for (const SheetRoom& room : sheet_rooms(settings)) {
    for (const CardGrid& grid : ways_to_lie(room.box, card, settings)) {
      if (grid.capacity() == 0) continue;
      const bool is_short = grid.stagger && grid.stagger->is_short && grid.rows > 1;
      auto& [columns, rows] = sizes.emplace_back(grid.columns, grid.rows);
      if (is_short) (columns == 1 ? rows : columns) = std::max<std::size_t>(1, columns - 1);
      if (grid.stagger && grid.stagger->runs_down) std::swap(columns, rows);
    }
  }
  // Of those with no more columns than another, only one with more rows is worth naming.
  std::ranges::sort(sizes, std::greater());
  Names names;
  std::size_t most_rows = 0;
  for (const auto& [columns, rows] : sizes) {
    if (rows > most_rows) names.push_back(fmt::format("{}x{}", columns, most_rows = rows));
  }
  return names;
}

Box printable_on_both_sides(const PrintSettings& settings) {
  const Box front = settings.printable();
  return settings.layout == SheetLayout::duplex
             ? front.intersected(turn_over(settings.paper, settings.flip).bounds(front))
             : front;
}

Transform mirror(Size size, bool left_to_right) {
  return Transform::scaling(left_to_right ? -1 : 1, left_to_right ? 1 : -1).about(Box::of(size).center());
}

Transform turn_over(Size paper, FlipEdge flip) {
  const bool portrait = paper.height >= paper.width;
  return mirror(paper, portrait == (flip == FlipEdge::long_edge));
}

}  // namespace deckle
