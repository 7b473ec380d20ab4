#include "render/painter.hpp"

#include "render/shapes.hpp"

namespace deckle {

void Painter::paint_items(std::span<const Item> items) {
  for (const Item& item : items) {
    {
      const SavedState saved(context_);
      if (const auto* group = std::get_if<ItemGroup>(&item.content)) {
        paint_group(*group, item.transform);
      } else {
        apply(context_, item.transform);
        if (const auto* shape = std::get_if<Shape>(&item.content)) art_.paint(context_, *shape);
        if (const auto* text = std::get_if<Text>(&item.content)) text_.paint(context_, *text);
        if (const auto* picture = std::get_if<Picture>(&item.content)) art_.paint(context_, *picture);
      }
    }
    check_status(cairo_status(context_), item.where);
  }
}

void Painter::paint_group(const ItemGroup& group, const Transform& transform) {
  if (group.shadow) shadows_.paint(context_, group.items, *group.shadow, transform.scale(), art_.pictures());
  if (group.clip) clip_to(context_, group.clip->transformed(transform));
  if (group.opacity == 1) {
    paint_items(group.items);
    return;
  }
  cairo_push_group(context_);
  paint_items(group.items);
  cairo_pop_group_to_source(context_);
  cairo_paint_with_alpha(context_, group.opacity);
}

}  // namespace deckle
