#include "print/marks.hpp"

#include <algorithm>

namespace deckle {
namespace {

constexpr double crop_length = 3;
constexpr double crop_gap = 0.5;
constexpr double shortest_mark = 0.3;
constexpr double cross_arm = 1.25;

struct Interval {
  double low;
  double high;
};

/// Where the cuts of one direction fall. With bleed, a mark lies just outside the trim, so none stays on a card.
std::vector<double> cut_positions(double start, double cell, double trim, std::size_t cells) {
  const double inset = std::max(0.0, (cell - trim) / 2 - mark_width / 2);
  std::vector<double> positions;
  for (std::size_t i = 0; i < cells; ++i) {
    const double edge = start + static_cast<double>(i) * cell;
    if (i == 0 || inset > tolerance_mm) positions.push_back(edge + inset);
    positions.push_back(edge + cell - inset);
  }
  return positions;
}

/// The stretches of one cut that are inked. `crossings` are the cuts of the other direction.
std::vector<Interval> inked_parts(Marks style, Interval block, Interval area, const std::vector<double>& crossings) {
  const auto gap = [](double room) { return std::min(crop_gap, room / 4); };
  const Interval before{block.low - crop_gap - crop_length, block.low - gap(block.low - area.low)};
  const Interval after{block.high + gap(area.high - block.high), block.high + crop_gap + crop_length};
  std::vector<Interval> parts =
      style == Marks::lines ? std::vector<Interval>{{before.low, after.high}} : std::vector{before, after};
  if (style == Marks::cross) {
    for (const double crossing : crossings) parts.push_back({crossing - cross_arm, crossing + cross_arm});
  }
  for (Interval& part : parts) part = {std::max(part.low, area.low), std::min(part.high, area.high)};
  std::erase_if(parts, [](const Interval& part) { return part.high - part.low < shortest_mark; });
  return parts;
}

}  // namespace

Path straight_line(Point from, Point to) {
  Path path;
  path.move_to(from);
  path.line_to(to);
  return path;
}

std::vector<Path> cut_marks(const Grid& grid, const Cut& cut, std::size_t cards, Marks style, const Box& area) {
  std::vector<Path> marks;
  if (style == Marks::none) return marks;
  if (cut.shape != CardShape::rect) {
    for (std::size_t slot = 0; slot < cards; ++slot) {
      marks.push_back(cut.outline(mark_width / 2).transformed(grid.placement(slot)));
    }
    return marks;
  }
  const Box block = grid.block(cards);
  const auto xs = cut_positions(block.x, grid.cell.width, grid.trim.width, std::min(cards, grid.columns));
  const auto ys = cut_positions(block.y, grid.cell.height, grid.trim.height, (cards + grid.columns - 1) / grid.columns);
  for (const auto& [low, high] : inked_parts(style, {block.y, block.bottom()}, {area.y, area.bottom()}, ys)) {
    for (const double x : xs) marks.push_back(straight_line({x, low}, {x, high}));
  }
  for (const auto& [low, high] : inked_parts(style, {block.x, block.right()}, {area.x, area.right()}, xs)) {
    for (const double y : ys) marks.push_back(straight_line({low, y}, {high, y}));
  }
  return marks;
}

FooterPlan plan_footer(const Box& printable, const Box& occupied) {
  constexpr double height = 2.8;
  constexpr double clearance = 0.3;
  constexpr double shortest = 60;
  const double room_below = printable.bottom() - occupied.bottom() - height - clearance;
  const double room_left = occupied.x - printable.x - height - clearance;
  // Marks get shorter only when neither side has room for whole ones.
  const bool below = room_below >= std::min(room_left, crop_gap + crop_length);
  const double room = below ? room_below : room_left;
  const double length = below ? printable.width : printable.height;
  if (room < 1 || length < shortest) return {std::nullopt, printable};
  const double used = height + clearance;
  if (below) {
    return {Strip{Transform::translation({printable.x, printable.bottom() - height}), {length, height}},
            {printable.x, printable.y, printable.width, printable.height - used}};
  }
  return {
      Strip{Transform::translation({printable.x + height, printable.y}) * Transform::rotation(90), {length, height}},
      {printable.x + used, printable.y, printable.width - used, printable.height}};
}

}  // namespace deckle
