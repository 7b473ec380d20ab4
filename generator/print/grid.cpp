#include "print/grid.hpp"

#include <algorithm>

namespace deckle {
namespace {

/// Between the fold and the nearest bleed.
constexpr double fold_clearance = 5;
/// Round and hexagonal cards are cut one by one, along a guide that needs room.
constexpr double guide_clearance = 0.5;

Grid fill(const Box& area, Size trim, Size cell, bool turned, std::optional<bool> fold_runs_down) {
  const auto fit = [](double room, double each) {
    return static_cast<std::size_t>(std::max(0.0, (room + tolerance_mm) / each));
  };
  if (turned) {
    trim = trim.turned();
    cell = cell.turned();
  }
  Grid grid{fit(area.width, cell.width), fit(area.height, cell.height), turned, trim, cell, {}, fold_runs_down};
  const Point spare{area.width - static_cast<double>(grid.columns) * cell.width,
                    area.height - static_cast<double>(grid.rows) * cell.height};
  // Cards keep close to a fold, where a crooked one shifts them least.
  grid.origin =
      area.corner() + Point{spare.x / (fold_runs_down == true ? 1 : 2), spare.y / (fold_runs_down == false ? 1 : 2)};
  return grid;
}

}  // namespace

Box Grid::cell_box(std::size_t slot) const {
  const std::size_t row = slot / columns;
  return {origin.x + static_cast<double>(slot % columns) * cell.width,
          origin.y + static_cast<double>(row) * cell.height, cell.width, cell.height};
}

Box Grid::block(std::size_t cards) const {
  return cell_box(0).united(cell_box(std::min(cards, columns) - 1)).united(cell_box(cards - 1));
}

Transform Grid::placement(std::size_t slot) const {
  const Box box = trim_box(slot);
  return turned ? Transform::translation({box.right(), box.y}) * Transform::rotation(90)
                : Transform::translation(box.corner());
}

Grid plan_grid(const Cut& cut, const PrintSettings& settings) {
  const double clearance = cut.shape == CardShape::rect ? 0 : guide_clearance;
  const Size cell = cut.outline(std::max(settings.bleed, clearance)).bounds().size();
  const Box printable = Box::of(settings.paper).grown(-settings.margin);
  std::vector<Grid> grids;
  for (const bool turned : {false, true}) {
    if (settings.layout != SheetLayout::fold) {
      grids.push_back(fill(printable, cut.size, cell, turned, std::nullopt));
      continue;
    }
    grids.push_back(fill({printable.x, printable.y, printable.width / 2 - fold_clearance, printable.height}, cut.size,
                         cell, turned, true));
    grids.push_back(fill({printable.x, printable.y, printable.width, printable.height / 2 - fold_clearance}, cut.size,
                         cell, turned, false));
  }
  return *std::max_element(grids.begin(), grids.end(),
                           [](const Grid& a, const Grid& b) { return a.capacity() < b.capacity(); });
}

}  // namespace deckle
