#include "core/face.hpp"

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
  const Box box = Box::of(size).grown(offset);
  if (shape == CardShape::rect) return Path::rectangle(box);
  if (shape == CardShape::round) return Path::ellipse(box);
  if (size.width >= size.height) return Path::polygon(hexagon(size, offset));
  const Transform swap_axes{0, 1, 1, 0, 0, 0};
  return Path::polygon(hexagon(size.turned(), offset)).transformed(swap_axes);
}

}  // namespace deckle
