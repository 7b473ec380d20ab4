#include <algorithm>

#include "layout/layers/leaves.hpp"

namespace deckle {
namespace {

/// A box that ends this close to the trim was meant to end there.
constexpr double snap_to_trim = 0.25;

/// Where the whole picture lies, before any cropping.
Box placed_box(const LayerView& view, const Box& extent, Fit fit) {
  const Box& box = view.box();
  const auto zoom = view.get("zoom");
  const auto focus = view.get("focus");
  const double factor = zoom ? read_factor(*zoom, 0.01, 100) : 1;
  const Transform fitting = fit == Fit::stretch
                                ? Transform::mapping(extent, box)
                                : Transform::fitting(extent, box, view.element().alignment(), fit == Fit::cover);
  const Box plain = fitting.bounds(extent);
  const Size size{plain.width * factor, plain.height * factor};
  const Point spare{box.width - size.width, box.height - size.height};
  Point offset{spare.x * view.element().alignment().x, spare.y * view.element().alignment().y};
  if (focus) {
    const auto [across, down] = focus->pair();
    // The picture moves only in a direction in which it is cropped, and never so far that it leaves a gap.
    if (spare.x < 0) offset.x = std::clamp(box.width / 2 - read_factor(across, 0, 1) * size.width, spare.x, 0.0);
    if (spare.y < 0) offset.y = std::clamp(box.height / 2 - read_factor(down, 0, 1) * size.height, spare.y, 0.0);
  }
  return {box.x + offset.x, box.y + offset.y, size.width, size.height};
}

/// `shown`, carried out to the bleed on each side where it ends at the trim.
Box reaching_the_bleed(const Box& shown, const Frame& frame) {
  const Box trim = frame.transform.inverse().bounds(Box::of(frame.cut.size));
  const Box bleed = frame.transform.inverse().bounds(frame.cut.bleed_box());
  const Box inner = trim.grown(-snap_to_trim / frame.transform.scale());
  return shown.united(Box::between({shown.x <= inner.x ? bleed.x : shown.x, shown.y <= inner.y ? bleed.y : shown.y},
                                   {shown.right() >= inner.right() ? bleed.right() : shown.right(),
                                    shown.bottom() >= inner.bottom() ? bleed.bottom() : shown.bottom()}));
}

/// One of three parts of an axis: before the picture, along it, or after it.
struct AxisPart {
  double start;
  double end;
  /// Takes the picture to this part: x' = scale x + shift.
  double scale = 1;
  double shift = 0;
};

std::vector<AxisPart> axis_parts(double start, double end, double wanted_start, double wanted_end, Extend extend) {
  constexpr double overlap = Picture::edge_overlap;
  std::vector<AxisPart> parts;
  const auto add = [&](double edge, double far) {
    // Mirroring turns about a line just inside the edge. Stretching spreads the band outside that line.
    const double pivot = edge + (far < edge ? overlap : -overlap);
    const double scale = extend == Extend::mirror ? -1 : 2 * std::abs(far - pivot) / overlap;
    parts.push_back({std::min(pivot, far), std::max(pivot, far), scale, pivot * (1 - scale)});
  };
  if (wanted_start < start - tolerance_mm) add(start, wanted_start);
  if (wanted_end > end + tolerance_mm) add(end, wanted_end);
  parts.push_back({std::max(start, wanted_start), std::min(end, wanted_end)});
  return parts;
}

}  // namespace

ArtPtr art_of(const Element& image) {
  auto stylesheet = image.get("stylesheet");
  if (stylesheet && !stylesheet->value().truthy()) stylesheet.reset();
  return image.evaluation().assets().art(image.required("image"), stylesheet);
}

void add_image(const LayerView& view, std::vector<Item>& items) {
  const Box& box = view.box();
  if (view.shorter_side() < 0.001) {
    throw Error(view.element().where(), "this image's box has no area",
                "give it a width and a height, or leave the layer out with 'when'");
  }
  const Picture picture{art_of(view.element()), view.element().tint()};
  const auto fit_setting = view.get("fit");
  const Fit fit = fit_setting ? fit_setting->choice<Fit>(fit_names) : view.get("focus") ? Fit::cover : Fit::contain;
  const Box extent = picture.art->upright_extent();
  const Box placed = placed_box(view, extent, fit);
  const Transform placement = Transform::mapping(extent, placed) * picture.art->upright;
  const auto cropped = [&](Item item, const Box& to) {
    return view.item(ItemGroup{{std::move(item)}, Path::rectangle(to)});
  };

  const auto extend_setting = view.get("extend");
  const Extend extend = extend_setting ? extend_setting->choice<Extend>(extend_names) : Extend::none;
  if (extend == Extend::none) {
    const Item whole = view.item(picture, placement);
    items.push_back(fit == Fit::cover || !box.contains(placed) ? cropped(whole, box) : whole);
    return;
  }
  // What the box crops off comes first. Only where the picture runs out is it mirrored or stretched.
  const Box wanted = reaching_the_bleed(box.intersected(placed), view.frame());
  const auto columns = axis_parts(placed.x, placed.right(), wanted.x, wanted.right(), extend);
  const auto rows = axis_parts(placed.y, placed.bottom(), wanted.y, wanted.bottom(), extend);
  for (const AxisPart& row : rows) {
    for (const AxisPart& column : columns) {
      const bool is_extension = &row != &rows.back() || &column != &columns.back();
      const auto edge = extend == Extend::mirror ? Picture::Edge::mirrored : Picture::Edge::stretched;
      Item part = view.item(Picture{picture.art, picture.tint, is_extension ? edge : Picture::Edge::none},
                            Transform{column.scale, 0, 0, row.scale, column.shift, row.shift} * placement);
      part.allowed.add(Warning::no_bleed);
      if (is_extension) part.allowed.add(Warning::low_resolution);
      items.push_back(cropped(std::move(part), Box::between({column.start, row.start}, {column.end, row.end})));
    }
  }
}

}  // namespace deckle
