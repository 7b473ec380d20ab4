#include "layout/measurer.hpp"

#include <algorithm>

#include "core/limit_passed.hpp"
#include "core/wording.hpp"
#include "layout/layers/leaves.hpp"
#include "layout/layers/placing.hpp"
#include "layout/layers/stack.hpp"

namespace deckle {
namespace {

bool sets_lines(const Element& element) {
  return element.kind() == LayerKind::text || element.kind() == LayerKind::stack;
}

/// For content that keeps its proportions at any size.
Content in_proportion(Size shape, const Room& room) {
  const double aspect = shape.width / shape.height;
  if (room.has_width && room.has_height) return {};
  if (room.has_height) return {{std::min(room.size.height * aspect, room.max_width), room.size.height}};
  const double height = std::min(room.size.width / aspect, room.size.height);
  return {{height * aspect, height}};
}

}  // namespace

std::size_t Measurer::QuestionHash::operator()(const Question& question) const {
  const auto& [element, room] = question;
  const Point avoided = room.avoid.empty() ? Point() : room.avoid.front().corner();
  std::size_t hash = std::hash<const Element*>()(element);
  for (const double part :
       {room.size.width, room.size.height, room.max_width, room.shrinking.scale, avoided.x, avoided.y}) {
    hash = hash * 31 + std::hash<double>()(part);
  }
  return hash;
}

const Measured& Measurer::measure(const Element& element, const Room& room) {
  Question question{&element, room};
  const auto known = known_.find(question);
  // Setting text takes far longer than anything else, and longer still for a long text.
  const bool sets_text = known == known_.end() && element.kind() == LayerKind::text;
  count_ += sets_text ? 10 + text_of(element).bytes() / 10 : 1;
  if (count_ > limits::measurements) {
    throw LimitPassed{{element.where(), over_limit("this face is", limits::measurements, "measurements"),
                       "nest fewer stacks, or give 'min_scale' only to the outermost"}};
  }
  if (known != known_.end()) return known->second;
  Measured measured = measure_anew(element, room, true);
  return known_.emplace(std::move(question), std::move(measured)).first->second;
}

const Measured& Measurer::measure_alone(const Element& element, const Room& room) {
  return alone_.emplace_front(measure_anew(element, room, !room.has_width || !room.has_height || sets_lines(element)));
}

Measured Measurer::measure_anew(const Element& element, const Room& room, bool looks_inside) {
  const Size box{std::min(room.size.width, room.max_width), room.size.height};
  const auto written = element.get("padding");
  const Padding padding = written ? read_padding(*written, box.width) : Padding();
  Measured measured{box, room, padding.before, {}};
  Room& inside = measured.inside;
  inside.size = {std::max(0.0, box.width - padding.total.width), std::max(0.0, box.height - padding.total.height)};
  inside.max_width = std::max(0.0, room.max_width - padding.total.width);
  for (const Setting& avoid : sets_lines(element) ? avoided(element) : std::vector<Setting>()) {
    if (!avoid.value().list())
      throw avoid.mismatch("[x, y, w, h], or a list of those", "measure from this box's corner");
    inside.avoid.push_back(read_box(avoid, Box::of(box), {}));
  }
  inside.avoid = moved(std::move(inside.avoid), padding.before * -1);
  if (!looks_inside) return measured;

  Content& content = measured.content = measure_content(element, inside);
  if (!room.has_width) {
    // Lines are aligned, and layers stretched, to the width that they came to.
    const double width = content.needed.width;
    if (content.fits) {
      inside.size.width = width;
      inside.has_width = true;
      if (width > 0) content = measure_content(element, inside);
      // A picture needs nothing once both of its sides are decided.
      content.needed.width = std::max(content.needed.width, width);
    }
    measured.size.width = width + padding.total.width;
  }
  if (!room.has_height) {
    measured.size.height = content.needed.height + padding.total.height;
    if (content.fits) inside.size.height = content.needed.height;
  }
  return measured;
}

Content Measurer::measure_content(const Element& element, const Room& room) {
  switch (element.kind()) {
    case LayerKind::text: return text_of(element).measure(room, shared_size(element), typesetter_);
    case LayerKind::stack: return measure_stack(element, room, *this);
    case LayerKind::image: return in_proportion(art_of(element)->upright_extent().size(), room);
    case LayerKind::card:
    case LayerKind::board: return in_proportion(Board(pieces_of(element, cards_)).bounds().size(), room);
    case LayerKind::ellipse: return in_proportion({1, 1}, room);
    case LayerKind::polygon: return in_proportion(regular_polygon_size(element), room);
    case LayerKind::row:
    case LayerKind::column:
    case LayerKind::grid: return measure_lines(element, room);
    case LayerKind::use:
      if (const auto cut = element.miniature_cut()) return in_proportion(cut->size, room);
      [[fallthrough]];
    case LayerKind::group: return measure_group(element, room);
    default: return {};
  }
}

/// As far as its children reach. Those that take their size from the group's cannot give it one.
Content Measurer::measure_group(const Element& element, const Room& room) {
  using enum Extent::Rule;
  Content content;
  for (const auto& child : element.children()) {
    const Extent extent = read_extent(*child, {0, 0, room.size.width, room.has_height ? room.size.height : 0});
    const Box& area = extent.area;
    if (extent.is_named || (extent.height == fixed ? area.height == 0 : is_empty(*child))) continue;
    const Measured& measured =
        measure(*child, {{area.width, extent.height == fixed ? area.height : std::max(0.0, room.size.height - area.y)},
                         extent.width == fixed || (extent.width == unset && room.has_width),
                         extent.height == fixed || (extent.height == unset && room.has_height),
                         extent.height == fixed || (extent.height == unset && room.has_written_height),
                         extent.max_width,
                         room.shrinking,
                         moved(room.avoid, area.corner() * -1)});
    content.fits = content.fits && measured.content.fits;
    content.needed = {std::max(content.needed.width, area.x + measured.size.width),
                      std::max(content.needed.height, area.y + measured.size.height)};
  }
  return content;
}

bool Measurer::is_empty(const Element& element) {
  if (element.kind() == LayerKind::text) return text_of(element).is_empty();
  // The kinds from `group` on hold other layers.
  if (element.kind() < LayerKind::group || element.miniature_cut()) return false;
  return std::ranges::all_of(element.children(), [&](const auto& child) { return is_empty(*child); });
}

const TextLayer& Measurer::text_of(const Element& element) {
  return texts_.try_emplace(&element, element).first->second;
}

std::optional<double> Measurer::shared_size(const Element& element) const {
  const auto key = same_size_of(element);
  return key ? value_at(shared_sizes_, *key) : std::nullopt;
}

std::optional<SharedSizes::key_type> same_size_of(const Element& element) {
  const auto name = element.get("same_size");
  if (!name || !name->value().truthy()) return std::nullopt;
  return std::pair(name->text(), element.kind());
}

}  // namespace deckle
