#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace deckle {

double Point::length() const { return std::sqrt(x * x + y * y); }

Box Box::around(Point center, Size size) {
  return {center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
}

Box Box::around(std::span<const Box> boxes) {
  Box all = boxes.front();
  for (const Box& box : boxes) all = all.united(box);
  return all;
}

Box Box::between(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

Box Box::grown(double margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }

Box Box::united(const Box& other) const {
  return between({std::min(x, other.x), std::min(y, other.y)},
                 {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
}

Box Box::intersected(const Box& other) const {
  const double left = std::max(x, other.x);
  const double top = std::max(y, other.y);
  return {left, top, std::max(0.0, std::min(right(), other.right()) - left),
          std::max(0.0, std::min(bottom(), other.bottom()) - top)};
}

bool Box::contains(const Box& other) const {
  const Box loose = grown(tolerance_mm);
  return other.x >= loose.x && other.y >= loose.y && other.right() <= loose.right() && other.bottom() <= loose.bottom();
}

Transform Transform::rotation(double degrees) {
  const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
  double cosine = std::cos(radians);
  double sine = std::sin(radians);
  if (std::fmod(degrees, 90) == 0) {
    cosine = std::round(cosine);
    sine = std::round(sine);
  }
  return {cosine, sine, -sine, cosine, 0, 0};
}

Transform Transform::centring(Size size, Point center, double degrees) {
  return translation(center) * rotation(degrees) * translation(Box::of(size).center() * -1);
}

Transform Transform::mapping(const Box& from, const Box& to) {
  const double x = to.width / from.width;
  const double y = to.height / from.height;
  return {x, 0, 0, y, to.x - from.x * x, to.y - from.y * y};
}

Transform Transform::fitting(const Box& from, const Box& to, Point alignment, bool covers) {
  const auto [within, over] = std::minmax({to.width / from.width, to.height / from.height});
  const Size size{from.width * (covers ? over : within), from.height * (covers ? over : within)};
  return mapping(from, {to.x + (to.width - size.width) * alignment.x, to.y + (to.height - size.height) * alignment.y,
                        size.width, size.height});
}

Transform Transform::operator*(const Transform& inner) const {
  const Point shift = apply({inner.dx, inner.dy});
  return {xx * inner.xx + xy * inner.yx,
          yx * inner.xx + yy * inner.yx,
          xx * inner.xy + xy * inner.yy,
          yx * inner.xy + yy * inner.yy,
          shift.x,
          shift.y};
}

Transform Transform::about(Point center) const { return translation(center) * *this * translation(center * -1); }

Transform Transform::inverse() const {
  const double determinant = xx * yy - xy * yx;
  const Transform linear{yy / determinant, -yx / determinant, -xy / determinant, xx / determinant, 0, 0};
  return linear * translation({-dx, -dy});
}

Point Transform::apply(Point point) const {
  return {xx * point.x + xy * point.y + dx, yx * point.x + yy * point.y + dy};
}

Box Transform::bounds(const Box& box) const {
  return Box::between(apply(box.corner()), apply({box.right(), box.bottom()}))
      .united(Box::between(apply({box.right(), box.y}), apply({box.x, box.bottom()})));
}

double Transform::scale() const { return std::sqrt(std::abs(xx * yy - xy * yx)); }

}  // namespace deckle
