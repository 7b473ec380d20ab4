#pragma once

#include <span>

/// Plane geometry. Every coordinate is in millimetres, with y pointing down.
namespace deckle {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double length() const;
  bool operator==(const Point&) const = default;
};

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

struct Size {
  double width = 0;
  double height = 0;

  [[nodiscard]] Size turned() const { return {height, width}; }
  [[nodiscard]] Size upright() const { return width > height ? turned() : *this; }
  bool operator==(const Size&) const = default;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Box of(Size size) { return {0, 0, size.width, size.height}; }
  static Box around(Point center, Size size);
  static Box between(Point a, Point b);
  /// There must be some.
  static Box around(std::span<const Box> boxes);

  [[nodiscard]] double right() const { return x + width; }
  [[nodiscard]] double bottom() const { return y + height; }
  [[nodiscard]] Point corner() const { return {x, y}; }
  [[nodiscard]] Point center() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] Size size() const { return {width, height}; }
  [[nodiscard]] Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  /// Larger by `margin` on every side.
  [[nodiscard]] Box grown(double margin) const;
  [[nodiscard]] Box united(const Box& other) const;
  /// The shared part, which has no area if there is none.
  [[nodiscard]] Box intersected(const Box& other) const;
  /// Touching counts as inside.
  [[nodiscard]] bool contains(const Box& other) const;
  bool operator==(const Box&) const = default;
};

/// A length for each side of a box.
struct Insets {
  double top = 0;
  double right = 0;
  double bottom = 0;
  double left = 0;

  static Insets all(double length) { return {length, length, length, length}; }
  [[nodiscard]] Box within(const Box& box) const {
    return {box.x + left, box.y + top, box.width - left - right, box.height - top - bottom};
  }
  bool operator==(const Insets&) const = default;
};

/// An affine map: x' = xx x + xy y + dx, y' = yx x + yy y + dy.
struct Transform {
  double xx = 1;
  double yx = 0;
  double xy = 0;
  double yy = 1;
  double dx = 0;
  double dy = 0;

  static Transform translation(Point by) { return {1, 0, 0, 1, by.x, by.y}; }
  static Transform scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
  /// Clockwise; exact for quarter turns.
  static Transform rotation(double degrees);
  /// Turns what has this size from the origin, and puts its middle at `center`.
  static Transform centring(Size size, Point center, double degrees);
  /// Stretches one box onto another.
  static Transform mapping(const Box& from, const Box& to);

  /// Keeps its shape, and fits it into the other, or `covers` that. The `alignment` is from 0 to 1 each way.
  static Transform fitting(const Box& from, const Box& to, Point alignment, bool covers = false);
  /// `inner` first, then this.
  Transform operator*(const Transform& inner) const;
  /// The same map, with `center` in place of the origin.
  [[nodiscard]] Transform about(Point center) const;
  [[nodiscard]] Transform inverse() const;
  [[nodiscard]] Point apply(Point point) const;
  /// The upright box around the mapped box.
  [[nodiscard]] Box bounds(const Box& box) const;
  /// How much areas grow, as a factor on lengths.
  [[nodiscard]] double scale() const;
  /// The lengths that it gives to a unit across and a unit down.
  [[nodiscard]] Size stretch() const { return {Point{xx, yx}.length(), Point{xy, yy}.length()}; }
};

/// Distances below this are rounding, not geometry.
inline constexpr double tolerance_mm = 1e-6;

}  // namespace deckle
