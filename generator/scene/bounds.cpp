#include "scene/bounds.hpp"

namespace deckle {
namespace {

std::optional<Box> joined(const std::optional<Box>& a, const std::optional<Box>& b) {
  return a && b ? a->united(*b) : a ? a : b;
}

std::optional<Box> bounds_of(const Shape& shape, const Transform& transform) {
  // Cairo cuts a mitre off at five widths from its corner.
  const double reach = !shape.stroke ? 0 : shape.stroke->width * (shape.stroke->join == Stroke::Join::miter ? 5 : 1);
  return transform.bounds(shape.path.bounds().grown(reach));
}

std::optional<Box> bounds_of(const Text& text, const Transform& transform) {
  // In ems. A swash may hang over the end of its line.
  const double reach = 1 + (text.outline ? text.outline->width / 2 : 0);
  std::optional<Box> all;
  for (const Box& ink : text.block->line_inks) all = joined(all, transform.bounds(ink.grown(reach)));
  return all;
}

std::optional<Box> bounds_of(const Picture& picture, const Transform& transform) {
  return transform.bounds(picture.art->extent);
}

std::optional<Box> bounds_of(const ItemGroup& group, const Transform& transform) {
  std::optional<Box> all = rough_bounds(group.items);
  if (all && group.clip) all = all->intersected(transform.bounds(group.clip->bounds()));
  if (all && group.shadow)
    all = all->grown((group.shadow->offset.length() + 2 * group.shadow->blur) * transform.scale());
  return all;
}

}  // namespace

std::optional<Box> rough_bounds(const Item& item) {
  return std::visit([&](const auto& content) { return bounds_of(content, item.transform); }, item.content);
}

std::optional<Box> rough_bounds(const std::vector<Item>& items) {
  std::optional<Box> all;
  for (const Item& item : items) all = joined(all, rough_bounds(item));
  return all;
}

void transform_all(std::vector<Item>& items, const Transform& transform) {
  for (Item& item : items) {
    item.transform = transform * item.transform;
    if (auto* group = std::get_if<ItemGroup>(&item.content)) transform_all(group->items, transform);
  }
}

}  // namespace deckle
