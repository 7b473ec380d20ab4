#include "print/grid.hpp"

#include <algorithm>

namespace deckle {
namespace {

/// Between the fold and the nearest bleed.
constexpr double fold_clearance = 5;
/// Round and hexagonal cards are cut one by one, along a guide that needs room.
constexpr double guide_clearance = 0.5;

}  // namespace

Box CardGrid::cell_box(std::size_t slot) const {
  const std::size_t row = slot / columns;
  return {origin.x + static_cast<double>(slot % columns) * cell.width,
          origin.y + static_cast<double>(row) * cell.height, cell.width, cell.height};
}

Box CardGrid::block(std::size_t cards) const {
  return cell_box(0).united(cell_box(std::min(cards, columns) - 1)).united(cell_box(cards - 1));
}

Transform CardGrid::placement(std::size_t slot) const {
  const Box box = trim_box(slot);
  return turned ? Transform::translation({box.right(), box.y}) * Transform::rotation(90)
                : Transform::translation(box.corner());
}

Size cell_of(const Cut& cut, double bleed) {
  return cut.outline(std::max(bleed, cut.shape == CardShape::rect ? 0 : guide_clearance)).bounds().size();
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

CardGrid grid_in(const Box& room, Size trim, Size cell) {
  const auto fit = [](double length, double each) {
    return static_cast<std::size_t>(std::max(0.0, (length + tolerance_mm) / each));
  };
  const auto filled = [&](CardGrid grid) {
    grid.columns = fit(room.width, grid.cell.width);
    grid.rows = fit(room.height, grid.cell.height);
    return grid;
  };
  const CardGrid upright = filled({0, 0, false, trim, cell, room.corner(), {}});
  const CardGrid turned = filled({0, 0, true, trim.turned(), cell.turned(), room.corner(), {}});
  return turned.capacity() > upright.capacity() ? turned : upright;
}

CardGrid plan_grid(const Cut& cut, const PrintSettings& settings) {
  const auto plan = [&](std::optional<bool> fold_runs_down) {
    const Box room = room_for_fronts(settings, fold_runs_down);
    CardGrid grid = grid_in(room, cut.size, cell_of(cut, settings.bleed));
    grid.fold_runs_down = fold_runs_down;
    grid.origin = settled(
        {static_cast<double>(grid.columns) * grid.cell.width, static_cast<double>(grid.rows) * grid.cell.height}, room,
        fold_runs_down);
    return grid;
  };
  if (settings.layout != SheetLayout::fold) return plan(std::nullopt);
  return std::max({plan(true), plan(false)}, [](const CardGrid& a, const CardGrid& b) {
    return std::pair(a.capacity(), !a.turned) < std::pair(b.capacity(), !b.turned);
  });
}

}  // namespace deckle
