#pragma once

#include <array>
#include <vector>

#include "core/geometry.hpp"

namespace deckle {

/// An outline of straight lines and cubic Bézier curves.
class Path {
 public:
  enum class Verb { move, line, curve, close };
  struct Segment {
    Verb verb;
    /// Two control points, which only a curve uses, then the end.
    std::array<Point, 3> points;
  };

  static Path rectangle(const Box& box, double corner_radius = 0);
  static Path ellipse(const Box& box);
  static Path polygon(const std::vector<Point>& corners);

  void move_to(Point end);
  void line_to(Point end);
  void curve_to(Point first_control, Point second_control, Point end);
  void close();
  void append(const Path& other);

  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
  [[nodiscard]] Path transformed(const Transform& transform) const;
  /// Each subpath as a polygon that follows its curves closely.
  [[nodiscard]] std::vector<std::vector<Point>> flattened() const;
  [[nodiscard]] Box bounds() const;
  /// By the non-zero winding rule.
  [[nodiscard]] bool contains(Point point) const;

 private:
  std::vector<Segment> segments_;
};

}  // namespace deckle
