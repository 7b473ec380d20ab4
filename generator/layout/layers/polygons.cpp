#include "layout/layers/polygons.hpp"

#include <algorithm>
#include <cmath>

#include "layout/layer_view.hpp"

namespace deckle {

Path polygon_in(const Box& box, std::size_t sides) {
  const Point first = sides % 2 == 0 && box.width > box.height + tolerance_mm ? Point{1, 0} : Point{0, -1};
  std::vector<Point> corners;
  corners.reserve(sides);
  for (std::size_t i = 0; i < sides; ++i) {
    corners.push_back(Transform::rotation(360.0 * static_cast<double>(i) / static_cast<double>(sides)).apply(first));
  }
  const Path unit = Path::polygon(corners);
  return unit.transformed(fitted(unit.bounds(), box, Fit::contain, {0.5, 0.5}));
}

Path with_round_corners(const Path& polygon, double radius) {
  const Box bounds = polygon.bounds();
  if (radius == 0 || std::min(bounds.width, bounds.height) < tolerance_mm) return polygon;
  std::vector<Point> corners = polygon.flattened().front();
  corners.pop_back();
  Path path;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point corner = corners[i];
    const Point back = corners[(i + corners.size() - 1) % corners.size()] - corner;
    const Point on = corners[(i + 1) % corners.size()] - corner;
    const double turn =
        std::acos(std::clamp(-(back.x * on.x + back.y * on.y) / back.length() / on.length(), -1.0, 1.0));
    const double reach = std::min({radius * std::tan(turn / 2), back.length() / 2, on.length() / 2});
    // The share of `reach` at which a cubic's control points follow the arc.
    const double pull = 1 - 4.0 / 3 * std::tan(turn / 4) / std::tan(turn / 2);
    const Point start = back * (reach / back.length());
    const Point end = on * (reach / on.length());
    i == 0 ? path.move_to(corner + start) : path.line_to(corner + start);
    path.curve_to(corner + start * pull, corner + end * pull, corner + end);
  }
  path.close();
  return path;
}

}  // namespace deckle
