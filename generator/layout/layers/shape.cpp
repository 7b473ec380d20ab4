#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/limits.hpp"
#include "core/recent.hpp"
#include "core/wording.hpp"
#include "layout/boxes.hpp"
#include "layout/layers/edges.hpp"
#include "layout/layers/leaves.hpp"

namespace deckle {
namespace {

/// The largest regular polygon that fits, centred. A corner points up; or, as on a hexagonal card, to each side, if
/// there is an even number and the box is wider than tall.
Path polygon_in(const Box& box, std::size_t sides) {
  const Point first = sides % 2 == 0 && box.width > box.height + tolerance_mm ? Point{1, 0} : Point{0, -1};
  std::vector<Point> corners;
  corners.reserve(sides);
  for (std::size_t i = 0; i < sides; ++i) {
    corners.push_back(Transform::rotation(360.0 * static_cast<double>(i) / static_cast<double>(sides)).apply(first));
  }
  const Path unit = Path::polygon(corners);
  return unit.transformed(Transform::fitting(unit.bounds(), box, {0.5, 0.5}));
}

std::size_t sides_of(const Element& element) { return element.required("polygon").count(3, 1000); }

/// Many cards have the same paths in the same places, and so can share them.
Path placed_path(const Setting& data, const Transform& to_box) {
  constexpr std::size_t most_segments = 50'000;
  static Recent<Path> known(most_segments);
  const std::string text = data.text();
  Hash key = Hash().add(text);
  for (const double number : {to_box.xx, to_box.yy, to_box.dx, to_box.dy})
    key.add(std::bit_cast<std::uint64_t>(number));
  return *known.get(
      key.value(), [&] { return parse_path_data(text, data.where()).transformed(to_box); },
      [](const Path& path) { return path.segments().size() + 1; });
}

Path outline_of(const LayerView& view) {
  const Box& box = view.box();
  const LayerKind kind = view.element().kind();
  const auto radius = view.get("radius");
  const double rounding = radius ? radius->length(view.shorter_side()) : 0;
  if (kind == LayerKind::ellipse) return Path::ellipse(box);
  if (kind == LayerKind::rect) return Path::rectangle(box, rounding);
  if (kind == LayerKind::polygon) return with_round_corners(polygon_in(box, sides_of(view.element())), rounding);
  if (kind == LayerKind::sector)
    return sector_path(view.frame().cut, view.element().required("sector"), view.get("bend"));
  if (kind == LayerKind::track) return track_path(view.frame().cut, view.element().required("track"));
  if (kind == LayerKind::outline) {
    const Setting inset = view.element().required("outline");
    const Cut& cut = view.frame().cut;
    const double shorter_side = std::min(cut.size.width, cut.size.height);
    const double offset = inset.value().is_nil() ? 0 : -inset.offset(shorter_side);
    if (offset <= -shorter_side / 2)
      throw inset.mismatch("less than half of the card", "a bare number is in millimetres");
    return radius && cut.shape != CardShape::round ? with_round_corners(cut.sharp_outline(offset), rounding)
                                                   : cut.outline(offset);
  }
  const Setting data = view.element().required("path");
  const auto view_box = view.get("view_box");
  if (!view_box) return placed_path(data, Transform::translation(box.corner()));
  const Box units = read_box(*view_box, {}, view.frame().cut);
  if (units.width < tolerance_mm || units.height < tolerance_mm) {
    throw view_box->mismatch("a box with some width and height", "write [0, 0, w, h]");
  }
  return placed_path(data, Transform::mapping(units, box));
}

Gradient read_gradient(const Setting& setting, const Box& box) {
  const Map& keys = gradient_keys().checked(setting);
  const Value* linear = keys.find("linear");
  const Value* colors = linear ? linear : keys.find("radial");
  if (!colors || !colors->list() || colors->list()->size() < 2 || (linear && keys.find("radial"))) {
    throw Error(setting.where(), "a gradient needs 'linear' or 'radial', with two colours or more",
                "write {linear: [white, navy], angle: 180}");
  }
  Gradient gradient{linear == nullptr, box.center(), box.corner(), {}};
  for (const Value& color : *colors->list()) gradient.colors.push_back(setting.part(color).color());
  if (!linear) return gradient;
  const Value* angle = keys.find("angle");
  const Point direction =
      Transform::rotation(angle ? Setting(*angle, setting.where(), "angle").number(-1e6, 1e6) : 180).apply({0, -1});
  // As in CSS, the first and last colours just reach the box's corners.
  const Point half = direction * ((std::abs(direction.x) * box.width + std::abs(direction.y) * box.height) / 2);
  gradient.start = box.center() - half;
  gradient.end = box.center() + half;
  return gradient;
}

double length_of(const Path& path) {
  double length = 0;
  for (const std::vector<Point>& points : path.flattened()) {
    for (std::size_t i = 1; i < points.size(); ++i) length += (points[i] - points[i - 1]).length();
  }
  return length;
}

std::vector<double> read_dashes(const Setting& setting, const Path& path) {
  constexpr double shortest_pattern = 0.1;
  std::vector<double> dashes = mapped(setting.items(), [&](const Value& dash) { return setting.part(dash).length(); });
  if (dashes.empty()) return dashes;
  if (*std::max_element(dashes.begin(), dashes.end()) < shortest_pattern) {
    throw setting.mismatch("lengths of which one is at least 0.1 mm", "write [dash, gap], or [] for a solid line");
  }
  const double average = std::accumulate(dashes.begin(), dashes.end(), 0.0) / static_cast<double>(dashes.size());
  if (length_of(path) / (2 * average) > limits::scene_items) {
    throw Error(setting.where(), over_limit("this outline is", limits::scene_items, "dashes"),
                "use longer dashes, or a shorter path");
  }
  return dashes;
}

}  // namespace

std::optional<Stroke> read_stroke(const LayerView& view, const Path& path) {
  constexpr double default_width = 0.25;
  const auto width = view.get("stroke_width");
  const auto color = view.element().layer().find("stroke")                ? view.element().color("stroke")
                     : width || view.element().kind() == LayerKind::track ? std::optional(black)
                                                                          : std::nullopt;
  if (!color) return std::nullopt;
  Stroke stroke{*color, width ? width->length(view.shorter_side()) : default_width};
  if (stroke.width == 0) return std::nullopt;
  if (const auto cap = view.get("stroke_linecap")) stroke.cap = cap->choice<Stroke::Cap>(cap_names);
  if (const auto join = view.get("stroke_linejoin")) stroke.join = join->choice<Stroke::Join>(join_names);
  if (const auto dashes = view.get("stroke_dasharray")) stroke.dashes = read_dashes(*dashes, path);
  return stroke;
}

Size regular_polygon_size(const Element& element) {
  return polygon_in({0, 0, 1, 1}, sides_of(element)).bounds().size();
}

Item make_shape(const LayerView& view) {
  Shape shape{outline_of(view)};
  shape.stroke = read_stroke(view, shape.path);
  const auto fill = view.get("fill");
  if (fill && fill->value().map()) {
    shape.fill = read_gradient(*fill, follows_cut(view.element().kind()) ? shape.path.bounds() : view.box());
  } else if (const auto color = view.element().color("fill")) {
    shape.fill = *color;
  } else if (!fill && !shape.stroke && !view.element().layer().find("stroke") &&
             !view.element().layer().find("stroke_width")) {
    shape.fill = black;
  }
  return view.item(std::move(shape));
}

}  // namespace deckle
