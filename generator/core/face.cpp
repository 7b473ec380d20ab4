#include "core/face.hpp"

#include <algorithm>
#include <cmath>

namespace deckle {
namespace {

/// A hexagon with points to the left and right, each side moved outwards by `offset`.
std::vector<Point> hexagon(Size size, double offset) {
  const double run = size.width / 4;
  const double rise = size.height / 2;
  const double slant = std::hypot(run, rise);
  const double tip = offset * slant / rise;
  const double shoulder = run - offset * (slant - run) / rise;
  const double top = -offset;
  const double bottom = size.height + offset;
  return {{-tip, rise},
          {shoulder, top},
          {size.width - shoulder, top},
          {size.width + tip, rise},
          {size.width - shoulder, bottom},
          {shoulder, bottom}};
}

}  // namespace

Path Cut::outline(double offset) const {
  const bool is_rounded = corner > 0 && corner + offset > 0 && shape != CardShape::round;
  return is_rounded ? with_round_corners(sharp_outline(offset), corner + offset) : sharp_outline(offset);
}

Path Cut::sharp_outline(double offset) const {
  const Box box = Box::of(size).grown(offset);
  if (shape == CardShape::rect) return Path::rectangle(box);
  if (shape == CardShape::round) return Path::ellipse(box);
  if (size.width >= size.height) return Path::polygon(hexagon(size, offset));
  const Transform swap_axes{0, 1, 1, 0, 0, 0};
  return Path::polygon(hexagon(size.turned(), offset)).transformed(swap_axes);
}

std::vector<Point> Cut::corners(double offset) const {
  if (shape == CardShape::round) return {};
  std::vector<Point> points = sharp_outline(offset).flattened().front();
  if (shape == CardShape::hex && size.width < size.height) std::ranges::reverse(points);
  // The outline ends where it began. A hexagon's begins at a point.
  points.erase(shape == CardShape::hex && size.width >= size.height ? points.begin() : points.end() - 1);
  return points;
}

Point Cut::outwards(std::size_t edge) const {
  const std::vector<Point> points = corners();
  const Point along = points.at((edge + 1) % edges()) - points.at(edge);
  return Point{along.y, -along.x} * (1 / along.length());
}

Point Cut::middle_of(std::size_t edge) const {
  const std::vector<Point> points = corners();
  return (points.at(edge) + points.at((edge + 1) % edges())) * 0.5;
}

Point Cut::on_grid(Point place) const {
  if (shape == CardShape::hex) {
    const bool is_flat = size.width >= size.height;
    double& across = is_flat ? place.x : place.y;
    (is_flat ? place.y : place.x) += std::abs(std::fmod(std::round(across), 2)) / 2;
    across *= 0.75;
  }
  return {place.x * size.width, place.y * size.height};
}

}  // namespace deckle
