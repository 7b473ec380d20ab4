#include "layout/preflight/color_sampler.hpp"

#include <algorithm>
#include <cmath>

namespace deckle {
namespace {

constexpr Color clear{0, 0, 0, 0};

Color color_in(const Gradient& gradient, Point point) {
  const Point axis = gradient.end - gradient.start;
  const Point offset = point - gradient.start;
  const double length = std::max(axis.length(), tolerance_mm);
  const double along = gradient.radial ? offset.length() : dot(offset, axis) / length;
  const double place = std::clamp(along / length, 0.0, 1.0) * static_cast<double>(gradient.colors.size() - 1);
  const Color& a = gradient.colors[static_cast<std::size_t>(place)];
  const Color& b = gradient.colors[static_cast<std::size_t>(std::ceil(place))];
  const double share = place - std::floor(place);
  return {std::lerp(a.red, b.red, share), std::lerp(a.green, b.green, share), std::lerp(a.blue, b.blue, share),
          std::lerp(a.alpha, b.alpha, share)};
}

Color color_in(const Item& item, Point point, Assets& assets) {
  if (const auto* picture = std::get_if<Picture>(&item.content)) {
    const Color own = assets.color_at(*picture->art, point);
    return picture->tint ? picture->tint->of(own) : own;
  }
  const auto* shape = std::get_if<Shape>(&item.content);
  if (!shape || !shape->fill || !shape->path.contains(point)) return clear;
  const auto* gradient = std::get_if<Gradient>(&*shape->fill);
  return gradient ? color_in(*gradient, point) : std::get<Color>(*shape->fill);
}

Box own_bounds(const Item& item) {
  if (const auto* picture = std::get_if<Picture>(&item.content)) return picture->art->extent;
  const auto* shape = std::get_if<Shape>(&item.content);
  return shape ? shape->path.bounds() : Box{};
}

const Stroke* solid_stroke(const Item& item) {
  const auto* shape = std::get_if<Shape>(&item.content);
  return shape && shape->stroke && shape->stroke->dashes.empty() ? &*shape->stroke : nullptr;
}

bool is_within(double reach, Point point, Point start, Point end) {
  if (point.x + reach < std::min(start.x, end.x) || point.x - reach > std::max(start.x, end.x) ||
      point.y + reach < std::min(start.y, end.y) || point.y - reach > std::max(start.y, end.y))
    return false;
  const Point axis = end - start;
  const double along = std::clamp(dot(point - start, axis) / std::max(dot(axis, axis), tolerance_mm), 0.0, 1.0);
  const Point away = point - start - axis * along;
  return dot(away, away) <= reach * reach;
}

}  // namespace

bool ColorSampler::Leaf::is_shown_at(Point point) const {
  return std::all_of(clips.begin(), clips.end(), [&](const auto& clip) { return clip->contains(point); });
}

ColorSampler::ColorSampler(const Scene& scene, Assets& assets) : assets_(assets) {
  add(scene.items, {nullptr, scene.cut.bleed_box(), {}});
}

void ColorSampler::add(const std::vector<Item>& items, const Leaf& inherited) {
  for (const Item& item : items) {
    Leaf leaf = inherited;
    const auto* group = std::get_if<ItemGroup>(&item.content);
    if (!group) {
      leaf.item = &item;
      const Box own = own_bounds(item);
      const Stroke* stroke = solid_stroke(item);
      leaf.stroked_bounds = leaf.bounds.intersected(item.transform.bounds(own.grown(stroke ? stroke->width / 2 : 0)));
      leaf.bounds = leaf.bounds.intersected(item.transform.bounds(own));
      leaves_.push_back(std::move(leaf));
      continue;
    }
    if (group->clip) {
      leaf.clips.push_back(std::make_shared<const Path>(group->clip->transformed(item.transform)));
      leaf.bounds = leaf.bounds.intersected(leaf.clips.back()->bounds());
    }
    leaf.opacity *= group->opacity;
    leaf.in_miniature = leaf.in_miniature || group->is_miniature;
    add(group->items, leaf);
  }
}

Color ColorSampler::paint_of(const Leaf& leaf, Point point) const {
  if (!leaf.bounds.contains({point.x, point.y, 0, 0}) || !leaf.is_shown_at(point)) return clear;
  Color color = color_in(*leaf.item, leaf.item->transform.inverse().apply(point), assets_);
  color.alpha *= leaf.opacity;
  return color;
}

Color ColorSampler::stroke_of(const Leaf& leaf, Point point) {
  const Stroke* stroke = solid_stroke(*leaf.item);
  if (!stroke || !leaf.stroked_bounds.contains({point.x, point.y, 0, 0})) return clear;
  if (leaf.stroked_lines.empty()) leaf.stroked_lines = std::get<Shape>(leaf.item->content).path.flattened();
  const Point own = leaf.item->transform.inverse().apply(point);
  const auto covers = [&](Point start, Point end) { return is_within(stroke->width / 2, own, start, end); };
  const auto passes = [&](const auto& line) { return std::ranges::adjacent_find(line, covers) != line.end(); };
  if (std::ranges::none_of(leaf.stroked_lines, passes) || !leaf.is_shown_at(point)) return clear;
  Color color = stroke->color;
  color.alpha *= leaf.opacity;
  return color;
}

Color ColorSampler::color_at(Point point, std::size_t count) const {
  // From the top down, as far as anything shows through.
  Color sum{0, 0, 0};
  double showing = 1;
  for (std::size_t index = count; index-- > 0 && showing > 0;) {
    const Color paint = paint_of(leaves_[index], point);
    const double share = showing * paint.alpha;
    sum = {sum.red + paint.red * share, sum.green + paint.green * share, sum.blue + paint.blue * share};
    showing -= share;
  }
  return {sum.red + showing, sum.green + showing, sum.blue + showing};
}

}  // namespace deckle
