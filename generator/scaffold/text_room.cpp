#include "scaffold/text_room.hpp"

#include <algorithm>
#include <cmath>

#include "core/length.hpp"
#include "scaffold/looks.hpp"

namespace deckle {
namespace {

// These follow starter/look-classic.yaml, at its usual size.
constexpr double padding = 5;
constexpr double gap = 1.4;
constexpr double tile = 10;
constexpr double small_points = 8.5;

/// The width of the lines, and the most height that leaves 22 mm for the picture.
Size room_in(const DeckPlan& plan) {
  const double scale = scale_of(plan);
  return {(plan.size.width - 6) / scale - 6, std::max(24.0, (plan.size.height - 6) / scale - 34.9)};
}

double height_of(std::size_t letters, double points, double width) {
  const double em = points * mm_per_point;
  return letters == 0 ? 0 : std::ceil(static_cast<double>(letters) * em / 2 / width) * 1.2 * em + gap;
}

double height_of(const GroupPlan& group, std::size_t row, double points, double width) {
  double height = padding;
  std::size_t stats = 0;
  for (const Column& column : group.columns) {
    const std::size_t letters = column.shown_length(row);
    if (letters == 0) continue;
    if (column.role == Role::text) height += height_of(letters, points, width);
    if (column.role == Role::flavor || column.role == Role::id) height += height_of(letters, small_points, width);
    if (column.role == Role::detail) height += height_of(letters + length(column.label()), small_points, width);
    if (column.role == Role::stat && stats++ % group.stats_per_line == 0) height += tile;
  }
  return height;
}

/// Enough for about nine cards in ten.
double usual_height(const GroupPlan& group, double points, double width) {
  std::vector<double> heights(group.rows.size());
  for (std::size_t row = 0; row < heights.size(); ++row) heights[row] = height_of(group, row, points, width);
  std::ranges::sort(heights);
  return heights[(heights.size() - 1) * 9 / 10];
}

}  // namespace

int text_size(const DeckPlan& plan) {
  for (const int points : {11, 10}) {
    const double room = points == 11 ? 36 : 44;
    if (std::ranges::all_of(
            plan.groups, [&](const auto& group) { return usual_height(group, points, room_in(plan).width) <= room; }))
      return points;
  }
  return 9;
}

int text_room(const DeckPlan& plan, const GroupPlan& group, int text_size) {
  constexpr double least_room = 24;
  return static_cast<int>(
      std::ceil(std::clamp(usual_height(group, text_size, room_in(plan).width), least_room, room_in(plan).height)));
}

}  // namespace deckle
