#include "layout/layers/placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "layout/boxes.hpp"
#include "layout/layers/scatter.hpp"

namespace deckle {
namespace {

/// How a `row`, `column` or `grid` places its items. A column is a row that is transposed.
struct Arrangement {
  /// A short last line keeps to the columns above it, and is not aligned by itself.
  bool is_grid = false;
  /// Without one, the items share the box.
  std::optional<Size> item;
  /// Without one, a line holds as many as fit.
  std::optional<std::size_t> per_line;
  Size gap;
  /// From 0 (left, top) to 1 (right, bottom).
  Point alignment{0.5, 0.5};
};

Box transposed(const Box& box) { return {box.y, box.x, box.height, box.width}; }

std::size_t items_per_line(const Arrangement& arrangement, double width, std::size_t count) {
  if (arrangement.per_line) return *arrangement.per_line;
  const auto all = static_cast<double>(count);
  if (!arrangement.item) return arrangement.is_grid ? static_cast<std::size_t>(std::ceil(std::sqrt(all))) : count;
  const double fit = (width + arrangement.gap.width + tolerance_mm) / (arrangement.item->width + arrangement.gap.width);
  return static_cast<std::size_t>(std::clamp(fit, 1.0, all));
}

std::vector<Box> arrange_in_rows(const Arrangement& arrangement, const Box& box, std::size_t count) {
  const Size gap = arrangement.gap;
  const std::size_t per_line = items_per_line(arrangement, box.width, count);
  const std::size_t lines = (count + per_line - 1) / per_line;
  const auto share = [](double whole, std::size_t parts, double between) {
    return std::max(0.0, (whole + between) / static_cast<double>(parts) - between);
  };
  const auto span = [](double each, std::size_t parts, double between) {
    return static_cast<double>(parts) * (each + between) - between;
  };
  const Size item =
      arrangement.item.value_or(Size{share(box.width, per_line, gap.width), share(box.height, lines, gap.height)});
  const double top = box.y + (box.height - span(item.height, lines, gap.height)) * arrangement.alignment.y;
  std::vector<Box> boxes;
  for (std::size_t line = 0; line < lines; ++line) {
    const std::size_t in_line = std::min(per_line, count - line * per_line);
    const std::size_t aligned = arrangement.is_grid ? std::min(per_line, count) : in_line;
    const double left = box.x + (box.width - span(item.width, aligned, gap.width)) * arrangement.alignment.x;
    for (std::size_t place = 0; place < in_line; ++place) {
      boxes.push_back({left + static_cast<double>(place) * (item.width + gap.width),
                       top + static_cast<double>(line) * (item.height + gap.height), item.width, item.height});
    }
  }
  return boxes;
}

std::optional<Size> read_item(const Element& element, Size whole) {
  const auto item = element.get("item");
  if (!item) return std::nullopt;
  const auto [width, height] = item->pair();
  return Size{width.extent(whole.width), height.extent(whole.height)};
}

/// A box for each of `count` items. They reach outside `box` if they do not fit.
std::vector<Box> boxes_in_lines(const Element& element, const Box& box, std::size_t count) {
  Arrangement arrangement{
      element.kind() == LayerKind::grid, read_item(element, box.size()), std::nullopt, {}, element.alignment()};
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
  if (element.kind() != LayerKind::column) return arrange_in_rows(arrangement, box, count);
  if (arrangement.item) arrangement.item = arrangement.item->turned();
  arrangement.gap = arrangement.gap.turned();
  std::swap(arrangement.alignment.x, arrangement.alignment.y);
  return mapped(arrange_in_rows(arrangement, transposed(box), count), transposed);
}

Range read_range(const Setting& setting, double least, double most) {
  const auto [low, high] = setting.pair();
  const double start = read_factor(low, least, most);
  return {start, read_factor(high, start, most)};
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
  std::vector<Box> avoid;
  for (const Setting& box : avoided(view.element())) avoid.push_back(read_box(box, view.box(), view.frame().cut));
  ScatterSettings settings{view.box(), avoid, *item, share("cohesion", 0.3), share("wander", 0.3), 0, {1, 1}, {}};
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
  const Box all = Box::around(
      boxes_in_lines(element, {0, 0, std::max(room.size.width, 1.0), std::max(room.size.height, 1.0)}, count));
  return {all.size(), fits_in(all.size(), room.size)};
}

std::vector<Frame> place_in_lines(const LayerView& view, std::size_t count) {
  const std::vector<Box> boxes = boxes_in_lines(view.element(), view.box(), count);
  if (count == 0) return {};
  const Box all = Box::around(boxes);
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
    throw Error(view.element().where(), over_limit("this is", limits::scatter_items, "scattered items"),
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
  return mapped(*placed_items, [&](const ScatteredItem& placed) {
    const Transform own = Transform::rotation(placed.rotation) * Transform::scaling(placed.scale, placed.scale);
    return Frame{view.frame().transform * own.about(placed.center), Box::around(placed.center, settings.item),
                 view.frame().cut, view.frame().allowed, view.frame().shrinking};
  });
}

}  // namespace deckle
