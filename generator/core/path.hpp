#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/geometry.hpp"

namespace deckle {

/// An outline of straight lines and cubic Bézier curves. Copies share their segments until one of them changes.
class Path {
 public:
  enum class Verb { move, line, curve, close };
  struct Segment {
    Verb verb;
    /// Two control points, which only a curve uses, then the end.
    std::array<Point, 3> points;

    bool operator==(const Segment&) const = default;
  };

  static Path rectangle(const Box& box, double corner_radius = 0);
  static Path ellipse(const Box& box);
  static Path polygon(const std::vector<Point>& corners);

  void reserve(std::size_t segments) { own().reserve(segments); }
  void move_to(Point end);
  void line_to(Point end);
  void curve_to(Point first_control, Point second_control, Point end);
  void close();
  void append(const Path& other);

  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_ ? *segments_ : no_segments; }
  [[nodiscard]] Path transformed(const Transform& transform) const;
  /// Each subpath as a polygon that follows its curves closely.
  [[nodiscard]] std::vector<std::vector<Point>> flattened() const;
  [[nodiscard]] Box bounds() const;
  /// By the non-zero winding rule.
  [[nodiscard]] bool contains(Point point) const;
  bool operator==(const Path& other) const { return segments() == other.segments(); }

 private:
  static inline const std::vector<Segment> no_segments;

  /// To be changed.
  std::vector<Segment>& own();

  std::shared_ptr<std::vector<Segment>> segments_;
};

/// A convex polygon whose corners are arcs of this radius, or of the largest that there is room for.
Path with_round_corners(const Path& polygon, double radius);
/// A convex polygon without those of its points whose dot() with `direction` is over `limit`. Some must be left.
Path cut_off(const Path& polygon, Point direction, double limit);

}  // namespace deckle
