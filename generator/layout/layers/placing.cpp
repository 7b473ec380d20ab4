#include "layout/layers/placing.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "layout/boxes.hpp"
#include "layout/layers/arrange.hpp"
#include "layout/layers/scatter.hpp"

namespace deckle {
namespace {

std::optional<Size> read_item(const Element& element, Size whole) {
  const auto item = element.get("item");
  if (!item) return std::nullopt;
  const auto [width, height] = item->pair();
  return Size{width.extent(whole.width), height.extent(whole.height)};
}

/// A box for each of `count` items. They reach outside `box` if they do not fit.
std::vector<Box> boxes_in_lines(const Element& element, const Box& box, std::size_t count) {
  const LayerKind kind = element.kind();
  Arrangement arrangement{
      kind == LayerKind::column, kind == LayerKind::grid, read_item(element, box.size()), std::nullopt, {},
      element.alignment()};
  if (count == 0) return {};
  if (const auto per_line = element.get("per_line")) arrangement.per_line = per_line->count(1, limits::scene_items);
  if (const auto gap = element.get("gap")) {
    // A negative gap fans the items out over one another.
    arrangement.gap = {gap->pair().first.offset(box.width), gap->pair().second.offset(box.height)};
    if (arrangement.item && (arrangement.item->width + arrangement.gap.width <= 0 ||
                             arrangement.item->height + arrangement.gap.height <= 0)) {
      throw gap->mismatch("more than minus the item's size", "otherwise the items would run backwards");
    }
  }
  return arrange(arrangement, box, count);
}

Box around(const std::vector<Box>& boxes) {
  Box all = boxes.front();
  for (const Box& box : boxes) all = all.united(box);
  return all;
}

Range read_range(const Setting& setting, double least, double most) {
  const auto [low, high] = setting.pair();
  const double start = read_factor(low, least, most);
  return {start, read_factor(high, start, most)};
}

std::vector<Box> read_avoided(const LayerView& view) {
  std::vector<Box> boxes;
  for (const Setting& box : avoided(view.element())) boxes.push_back(read_box(box, view.box(), view.frame().cut));
  return boxes;
}

ScatterSettings read_scatter(const LayerView& view) {
  const auto item = read_item(view.element(), view.box().size());
  if (!item) {
    throw Error(view.element().where(), "a 'scatter' layer needs 'item'",
                "add the size of each item, as in item: [4, 4]");
  }
  const auto share = [&](std::string_view key, double otherwise) {
    const auto setting = view.get(key);
    return setting ? read_factor(*setting, 0, 1) : otherwise;
  };
  ScatterSettings settings{
      view.box(), read_avoided(view), *item, share("cohesion", 0.3), share("wander", 0.3), 0, {1, 1}, {}};
  if (const auto separation = view.get("separation")) settings.separation = separation->length(view.shorter_side());
  if (const auto scale = view.get("item_scale")) settings.scale = read_range(*scale, 0.01, 100);
  if (const auto rotate = view.get("item_rotate")) {
    constexpr std::array<std::string_view, 2> words{"random", "heading"};
    settings.face_heading = rotate->value().text() && rotate->choice<int>(words) == 1;
    settings.rotation = rotate->value().text() ? Range{0, 360} : read_range(*rotate, -360, 360);
  }
  return settings;
}

}  // namespace

Content measure_lines(const Element& element, const Room& room) {
  const std::size_t count = element.children().size();
  // Without `item`, the items share whatever box they are given.
  if (count == 0 || !element.get("item")) return {};
  const Box all =
      around(boxes_in_lines(element, {0, 0, std::max(room.size.width, 1.0), std::max(room.size.height, 1.0)}, count));
  return {all.size(), fits_in(all.size(), room.size)};
}

std::vector<Frame> place_in_lines(const LayerView& view, std::size_t count) {
  const std::vector<Box> boxes = boxes_in_lines(view.element(), view.box(), count);
  if (count == 0) return {};
  const Box all = around(boxes);
  std::vector<Frame> frames(count, view.frame());
  for (std::size_t i = 0; i < count; ++i) frames[i].box = boxes[i];
  if (view.box().grown(fit_slack).contains(all)) return frames;
  throw no_room(view.element().where(),
                fmt::format("this layer's items do not fit its box: with {} {}", counted(count, "item"),
                            view.overflow(all.size())),
                "enlarge the box, make 'item' or 'gap' smaller, or change 'per_line'");
}

std::vector<Frame> place_scattered(const LayerView& view, std::size_t count, const Hash& default_seed) {
  if (count > limits::scatter_items) {
    throw Error(view.element().where(),
                fmt::format("this is over the limit of {} scattered items", limits::scatter_items),
                "draw a texture as an image instead");
  }
  const ScatterSettings settings = read_scatter(view);
  const auto seed = view.get("seed");
  Random random(seed ? Hash().add(seed->value().to_json()) : default_seed);
  const auto placed_items = scatter(settings, count, random);
  if (!placed_items) {
    throw no_room(view.element().where(),
                  fmt::format("this scatter cannot fit {} of {} into {}", counted(count, "item"),
                              to_string(settings.item), to_string(settings.box.size())),
                  "use fewer or smaller items, less 'separation', or smaller 'avoid' boxes; an item that turns needs "
                  "room for its diagonal");
  }
  std::vector<Frame> frames;
  for (const ScatteredItem& placed : *placed_items) {
    const Transform own = Transform::rotation(placed.rotation) * Transform::scaling(placed.scale, placed.scale);
    frames.push_back({view.frame().transform * own.about(placed.center), Box::around(placed.center, settings.item),
                      view.frame().cut, view.frame().allowed, view.frame().shrinking});
  }
  return frames;
}

}  // namespace deckle
