#include "core/path.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace deckle {
namespace {

/// A rectangle whose corners are quarters of an ellipse with the given radii.
Path rounded(const Box& box, Size radii) {
  // How far along its tangents a cubic's control points sit to follow a quarter circle.
  constexpr double pull = 0.5522847498307936;
  const Point across{radii.width, 0};
  const Point down{0, radii.height};
  Path path;
  path.reserve(10);
  path.move_to(box.corner() + across);
  const auto turn = [&](Point corner, Point arriving, Point leaving) {
    if ((corner - arriving - path.segments().back().points[2]).length() > tolerance_mm) path.line_to(corner - arriving);
    path.curve_to(corner - arriving * (1 - pull), corner + leaving * (1 - pull), corner + leaving);
  };
  turn({box.right(), box.y}, across, down);
  turn({box.right(), box.bottom()}, down, across * -1);
  turn({box.x, box.bottom()}, across * -1, down * -1);
  turn(box.corner(), down * -1, across);
  path.close();
  return path;
}

constexpr int curve_steps = 16;

Point on_curve(Point start, const std::array<Point, 3>& points, int step) {
  const double t = static_cast<double>(step) / curve_steps;
  const double u = 1 - t;
  return start * (u * u * u) + points[0] * (3 * u * u * t) + points[1] * (3 * u * t * t) + points[2] * (t * t * t);
}

}  // namespace

Path Path::rectangle(const Box& box, double corner_radius) {
  const double radius = std::min({corner_radius, box.width / 2, box.height / 2});
  if (radius > 0) return rounded(box, {radius, radius});
  return polygon({box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}});
}

Path Path::ellipse(const Box& box) { return rounded(box, {box.width / 2, box.height / 2}); }

Path Path::polygon(const std::vector<Point>& corners) {
  Path path;
  path.reserve(corners.size() + 1);
  for (const Point corner : corners) {
    path.own().push_back({path.segments().empty() ? Verb::move : Verb::line, {corner, corner, corner}});
  }
  path.close();
  return path;
}

std::vector<Path::Segment>& Path::own() {
  if (segments_.use_count() != 1) segments_ = std::make_shared<std::vector<Segment>>(segments());
  return *segments_;
}

void Path::move_to(Point end) { own().push_back({Verb::move, {end, end, end}}); }

void Path::line_to(Point end) { own().push_back({Verb::line, {end, end, end}}); }

void Path::curve_to(Point first_control, Point second_control, Point end) {
  own().push_back({Verb::curve, {first_control, second_control, end}});
}

void Path::close() { own().push_back({Verb::close, {}}); }

void Path::append(const Path& other) {
  std::vector<Segment>& all = own();
  all.insert(all.end(), other.segments().begin(), other.segments().end());
}

Path Path::transformed(const Transform& transform) const {
  Path result = *this;
  for (Segment& segment : result.own()) {
    for (Point& point : segment.points) point = transform.apply(point);
  }
  return result;
}

std::vector<std::vector<Point>> Path::flattened() const {
  std::vector<std::vector<Point>> polygons;
  for (const auto& [verb, points] : segments()) {
    if (verb == Verb::move || polygons.empty()) polygons.emplace_back(1, points[2]);
    std::vector<Point>& polygon = polygons.back();
    if (verb == Verb::line) polygon.push_back(points[2]);
    if (verb == Verb::close) polygon.push_back(Point(polygon.front()));
    if (verb != Verb::curve) continue;
    const Point start = polygon.back();
    for (int step = 1; step <= curve_steps; ++step) polygon.push_back(on_curve(start, points, step));
  }
  return polygons;
}

// As on flattened(), without following a curve that cannot reach further.
Box Path::bounds() const {
  if (segments().empty()) return {};
  Point pen = segments().front().points[2];
  Point start = pen;
  Point low = pen;
  Point high = pen;
  const auto reach = [&](Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  };
  const auto is_within = [&](Point at) { return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y; };
  for (const auto& [verb, points] : segments()) {
    const Point from = std::exchange(pen, verb == Verb::close ? start : points[2]);
    if (verb == Verb::move) start = pen;
    reach(pen);
    if (verb != Verb::curve || (is_within(points[0]) && is_within(points[1]))) continue;
    for (int step = 1; step < curve_steps; ++step) reach(on_curve(from, points, step));
  }
  return Box::between(low, high);
}

// As on flattened(), but preflight asks so often that only the curves level with the point are followed.
bool Path::contains(Point point) const {
  if (segments().empty()) return false;
  int winding = 0;
  Point start = segments().front().points[2];
  Point pen = start;
  const auto go_to = [&](Point end) {
    const double side = (end.x - pen.x) * (point.y - pen.y) - (point.x - pen.x) * (end.y - pen.y);
    if (pen.y <= point.y && end.y > point.y && side > 0) ++winding;
    if (pen.y > point.y && end.y <= point.y && side < 0) --winding;
    pen = end;
  };
  for (const auto& [verb, points] : segments()) {
    if (verb == Verb::move || verb == Verb::close) go_to(start);
    if (verb == Verb::move) pen = start = points[2];
    if (verb == Verb::line) go_to(points[2]);
    if (verb != Verb::curve) continue;
    const Point from = pen;
    const auto [top, bottom] = std::minmax({from.y, points[0].y, points[1].y, points[2].y});
    const int first = top <= point.y && point.y <= bottom ? 1 : curve_steps;
    for (int step = first; step <= curve_steps; ++step) go_to(on_curve(from, points, step));
  }
  go_to(start);
  return winding != 0;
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
    const double turn = std::acos(std::clamp(-dot(back, on) / back.length() / on.length(), -1.0, 1.0));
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

Path cut_off(const Path& polygon, Point direction, double limit) {
  const std::vector<Point> corners = polygon.flattened().front();
  const auto beyond = [&](Point point) { return dot(point, direction) - limit; };
  std::vector<Point> kept;
  for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
    const double from = beyond(corners[i]);
    const double to = beyond(corners[i + 1]);
    if (from <= 0) kept.push_back(corners[i]);
    if (from * to < 0) kept.push_back(corners[i] + (corners[i + 1] - corners[i]) * (from / (from - to)));
  }
  return Path::polygon(kept);
}

}  // namespace deckle
