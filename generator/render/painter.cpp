#include "render/painter.hpp"

#include <algorithm>

#include "render/covers.hpp"
#include "render/shapes.hpp"
#include "scene/bounds.hpp"

namespace deckle {

void Painter::paint(cairo_t* context, const Sheet& sheet) {
  context_ = context;
  TextPainter::prepare(context);
  for (const PlacedFace& face : sheet.faces) paint_face(face, sheet.background);
  paint_items(sheet.overlay);
}

void Painter::paint(cairo_t* context, std::span<const Item> items) {
  context_ = context;
  TextPainter::prepare(context);
  paint_items(items);
}

void Painter::paint_face(const PlacedFace& face, const Color& background) {
  const SavedState saved(context_);
  apply(context_, face.transform);
  const Cut& cut = face.scene->cut;
  clip_to(context_, face.reach ? *face.reach : cut.with_bleed(face.bleed));
  if (face.window && !face.reach) clip_to(context_, *face.window);
  if (background != white) {
    set_source(context_, white);
    cairo_paint(context_);
  }
  const auto paint_within = [&](const Box& box, std::span<const Item> items) {
    const SavedState unclipped(context_);
    clip_to(context_, Path::rectangle(box));
    if (!art_.paint_stored(context_, items)) paint_items(items);
  };
  const std::span<const Item> items = face.scene->items;
  if (has_outer_bleed(face)) {
    paint_within(cut.bleed_box(), items);
    if (!edges_ && !sampler_) sampler_.emplace();
    paint_outer_bleed(context_, face, edges_ ? edges_->at(face.scene) : sampler_->sample(*face.scene, art_.pictures()));
    return;
  }
  if (face.buried_items > 0) {
    paint_within(face.cell().grown(-seam_overlap), items.first(face.buried_items));
  }
  if (!art_.paint_stored(context_, items.subspan(face.buried_items))) paint_items(items.subspan(face.buried_items));
}

void Painter::paint_items(std::span<const Item> items) {
  for (const Item& item : items) {
    {
      const SavedState saved(context_);
      if (const auto* group = std::get_if<ItemGroup>(&item.content)) {
        paint_group(*group, item.transform);
      } else {
        apply(context_, item.transform);
        if (const auto* shape = std::get_if<Shape>(&item.content)) art_.paint(context_, *shape, 1);
        if (const auto* text = std::get_if<Text>(&item.content)) text_.paint(context_, *text);
        if (const auto* picture = std::get_if<Picture>(&item.content)) art_.paint(context_, *picture);
      }
    }
    check_status(cairo_status(context_), item.where);
  }
}

/// Cairo works out a curved clip again for each thing that it paints. What is clear of the curves gets a box instead.
void Painter::paint_clipped(std::span<const Item> items, const Path& clip) {
  if (constexpr std::size_t of_a_box = 5; clip.segments().size() <= of_a_box) {
    clip_to(context_, clip);
    paint_items(items);
    return;
  }
  const Box box = clip.bounds();
  clip_to(context_, Path::rectangle(box));
  const Enclosure inside(clip);
  const Box within = box.grown(-tolerance_mm);
  const auto is_clear = [&](const Item& item) {
    const auto* group = std::get_if<ItemGroup>(&item.content);
    const auto bounds =
        group && group->clip && !group->shadow ? item.transform.bounds(group->clip->bounds()) : rough_bounds(item);
    return bounds && inside.holds(bounds->intersected(within));
  };
  for (auto next = items.begin(); next != items.end();) {
    const auto first_cut = std::find_if_not(next, items.end(), is_clear);
    paint_items({next, first_cut});
    if (first_cut == items.end()) return;
    next = std::find_if(first_cut + 1, items.end(), is_clear);
    const SavedState saved(context_);
    clip_to(context_, clip);
    paint_items({first_cut, next});
  }
}

void Painter::paint_group(const ItemGroup& group, const Transform& transform) {
  if (group.shadow) shadows_.paint(context_, group.items, *group.shadow, transform.scale(), art_.pictures());
  if (group.opacity == 1) {
    group.clip ? paint_clipped(group.items, group.clip->transformed(transform)) : paint_items(group.items);
    return;
  }
  if (group.clip) clip_to(context_, group.clip->transformed(transform));
  if (const Shape* shape = fading_shape(group)) {
    apply(context_, group.items.front().transform);
    art_.paint(context_, *shape, group.opacity);
    return;
  }
  cairo_push_group(context_);
  paint_items(group.items);
  cairo_pop_group_to_source(context_);
  cairo_paint_with_alpha(context_, group.opacity);
}

}  // namespace deckle
