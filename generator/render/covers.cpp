#include "render/covers.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace deckle {
namespace {

/// Whether `holds` for any straight piece of the path.
template <typename Test>
bool any_edge(const Path& path, const Test& holds) {
  const auto lines = path.flattened();
  return std::ranges::any_of(lines, [&](auto& line) { return std::ranges::adjacent_find(line, holds) != line.end(); });
}

bool is_opaque(const Paint& paint) {
  const auto* gradient = std::get_if<Gradient>(&paint);
  if (!gradient) return std::get<Color>(paint).alpha == 1;
  return std::all_of(gradient->colors.begin(), gradient->colors.end(), [](const Color& c) { return c.alpha == 1; });
}

/// A quick test that rules out most shapes: a curve stays among its control points.
bool may_hold(const Path& path, double reach, const Box& box) {
  Point low{HUGE_VAL, HUGE_VAL};
  Point high = low * -1;
  for (const Path::Segment& segment : path.segments()) {
    for (const Point point : std::span(segment.points).last(segment.verb == Path::Verb::curve ? 3 : 1)) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return !path.segments().empty() && Box::between(low, high).grown(reach).contains(box);
}

bool covers(const Shape& shape, const Box& box) {
  if (!may_hold(shape.path, shape.stroke ? shape.stroke->width / 2 : 0, box)) return false;
  if (shape.fill && is_opaque(*shape.fill) && Enclosure(shape.path).holds(box)) return true;
  if (!shape.stroke || shape.stroke->color.alpha < 1 || !shape.stroke->dashes.empty()) return false;
  return any_edge(shape.path, [&](Point start, Point end) {
    if (start.x != end.x && start.y != end.y) return false;
    const double half = shape.stroke->width / 2;
    const Point across = start.x == end.x ? Point{half, 0} : Point{0, half};
    return Box::between(start - across, end + across).contains(box);
  });
}

bool covers(const Picture& picture, const Box& box, const Pictures& pictures) {
  // Pictures gives the mean colour of each cell of such a grid, so even a small hole shows.
  constexpr double cells = 128;
  const Box& extent = picture.art->extent;
  if (!extent.contains(box)) return false;
  const double columns = std::ceil(box.width / extent.width * cells);
  const double rows = std::ceil(box.height / extent.height * cells);
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const Color own =
          pictures.color_at(*picture.art, box.corner() + Point{box.width * column / columns, box.height * row / rows});
      if ((picture.tint ? picture.tint->of(own) : own).alpha < 1) return false;
    }
  }
  return true;
}

}  // namespace

bool overlap(const Box& a, const Box& b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

Enclosure::Enclosure(Path path) : path_(std::move(path)) {
  for (const std::vector<Point>& line : path_.flattened()) {
    // A fill closes each open part.
    for (std::size_t i = 0; i < line.size(); ++i) edges_.push_back(Box::between(line[i], line[(i + 1) % line.size()]));
  }
}

bool Enclosure::holds(const Box& box) const {
  return std::ranges::none_of(edges_, [&](const Box& edge) { return overlap(edge, box); }) &&
         path_.contains(box.center());
}

bool covers(const Item& item, const Box& box, const Pictures& pictures) {
  if (std::holds_alternative<Text>(item.content)) return false;
  const Box own = item.transform.inverse().bounds(box);
  if (const auto* shape = std::get_if<Shape>(&item.content)) return covers(*shape, own);
  if (const auto* picture = std::get_if<Picture>(&item.content)) return covers(*picture, own, pictures);
  const auto* group = std::get_if<ItemGroup>(&item.content);
  return group && group->opacity == 1 &&
         (!group->clip || (may_hold(*group->clip, 0, own) && Enclosure(*group->clip).holds(own))) &&
         std::ranges::any_of(group->items, [&](const Item& each) { return covers(each, box, pictures); });
}

}  // namespace deckle
