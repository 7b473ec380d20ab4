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
  const double along = gradient.radial ? offset.length() : (offset.x * axis.x + offset.y * axis.y) / length;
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

}  // namespace

ColorSampler::ColorSampler(const Scene& scene, Assets& assets) : assets_(assets) {
  add(scene.items, {nullptr, Box::of(scene.cut.size).grown(design_bleed_mm), {}});
}

void ColorSampler::add(const std::vector<Item>& items, const Leaf& inherited) {
  for (const Item& item : items) {
    Leaf leaf = inherited;
    const auto* group = std::get_if<ItemGroup>(&item.content);
    if (!group) {
      leaf.item = &item;
      leaf.bounds = leaf.bounds.intersected(item.transform.bounds(own_bounds(item)));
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
  if (!leaf.bounds.contains({point.x, point.y, 0, 0})) return clear;
  if (!std::all_of(leaf.clips.begin(), leaf.clips.end(), [&](const auto& clip) { return clip->contains(point); })) {
    return clear;
  }
  Color color = color_in(*leaf.item, leaf.item->transform.inverse().apply(point), assets_);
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
