#include "layout/layers/placing.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "layout/layers/arrange.hpp"
#include "layout/layers/scatter.hpp"

namespace deckle {
namespace {

std::optional<Size> read_item(const LayerView& view) {
  const auto item = view.get("item");
  if (!item) return std::nullopt;
  const auto [width, height] = item->pair();
  return Size{width.extent(view.box().width), height.extent(view.box().height)};
}

Error no_room(const LayerView& view, std::string message, std::string hint) {
  Diagnostic problem{view.layer().where, std::move(message), std::move(hint)};
  problem.cause = "does not fit";
  return Error({problem});
}

Range read_range(const Setting& setting, double least, double most) {
  const auto [low, high] = setting.pair();
  const double start = read_factor(low, least, most);
  return {start, read_factor(high, start, most)};
}

std::vector<Box> read_avoided(const LayerView& view) {
  constexpr std::size_t most = 100;
  const auto avoid = view.get("avoid");
  if (!avoid) return {};
  const List* list = avoid->value().list();
  const bool is_one_box = !list || (!list->empty() && parse_length(list->front().to_text()));
  if (is_one_box) return {view.read_box(*avoid, view.box())};
  if (list->size() > most) throw avoid->mismatch("within the limit of 100 boxes", "join neighbouring boxes into one");
  std::vector<Box> boxes;
  for (const Value& box : *list) {
    // `${wanted and {...}}` leaves a box out.
    if (box != Value(false)) boxes.push_back(view.read_box(avoid->part(box), view.box()));
  }
  return boxes;
}

ScatterSettings read_scatter(const LayerView& view) {
  const auto item = read_item(view);
  if (!item) {
    throw Error(view.layer().where, "a 'scatter' layer needs 'item'", "add the size of each item, as in item: [4, 4]");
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

std::vector<Frame> place_in_lines(const LayerView& view, std::size_t count) {
  const LayerKind kind = view.layer().kind;
  Arrangement arrangement{kind == LayerKind::column, kind == LayerKind::grid, read_item(view), std::nullopt, {},
                          view.alignment()};
  if (count == 0) return {};
  if (const auto per_line = view.get("per_line")) arrangement.per_line = per_line->count(1, limits::scene_items);
  if (const auto gap = view.get("gap")) {
    // A negative gap fans the items out over one another.
    arrangement.gap = {gap->pair().first.offset(view.box().width), gap->pair().second.offset(view.box().height)};
    if (arrangement.item && (arrangement.item->width + arrangement.gap.width <= 0 ||
                             arrangement.item->height + arrangement.gap.height <= 0)) {
      throw gap->mismatch("more than minus the item's size", "otherwise the items would run backwards");
    }
  }
  const std::vector<Box> boxes = arrange(arrangement, view.box(), count);
  Box all = boxes.front();
  std::vector<Frame> frames;
  for (const Box& box : boxes) {
    all = all.united(box);
    frames.push_back({view.frame().transform, box, view.frame().cut, view.frame().allowed});
  }
  constexpr double slack = 0.01;
  if (view.box().grown(slack).contains(all)) return frames;
  throw no_room(view,
                fmt::format("this layer's items do not fit its box: with {} it needs {}, and the box is {}",
                            counted(count, "item"), to_string(all.size()), to_string(view.box().size())),
                "enlarge the box, make 'item' or 'gap' smaller, or change 'per_line'");
}

std::vector<Frame> place_scattered(const LayerView& view, std::size_t count, const Hash& default_seed) {
  if (count > limits::scatter_items) {
    throw Error(view.layer().where, fmt::format("this is over the limit of {} scattered items", limits::scatter_items),
                "draw a texture as an image instead");
  }
  const ScatterSettings settings = read_scatter(view);
  const auto seed = view.get("seed");
  Random random(seed ? Hash().add(seed->value().to_json()) : default_seed);
  const auto placed_items = scatter(settings, count, random);
  if (!placed_items) {
    throw no_room(view,
                  fmt::format("this scatter cannot fit {} of {} into {}", counted(count, "item"),
                              to_string(settings.item), to_string(settings.box.size())),
                  "use fewer or smaller items, less 'separation', or smaller 'avoid' boxes; an item that turns needs "
                  "room for its diagonal");
  }
  std::vector<Frame> frames;
  for (const ScatteredItem& placed : *placed_items) {
    const Transform own = Transform::rotation(placed.rotation) * Transform::scaling(placed.scale, placed.scale);
    frames.push_back({view.frame().transform * own.about(placed.center), Box::around(placed.center, settings.item),
                      view.frame().cut, view.frame().allowed});
  }
  return frames;
}

}  // namespace deckle
