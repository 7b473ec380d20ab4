#include "render/painter.hpp"

#include <array>

#include "render/shapes.hpp"

namespace deckle {

void Painter::paint(cairo_t* context, const Sheet& sheet) {
  context_ = context;
  TextPainter::prepare(context);
  for (const PlacedFace& face : sheet.faces) paint_face(face, sheet.background);
  paint_items(sheet.overlay);
}

void Painter::paint_face(const PlacedFace& face, const Color& background) {
  const SavedState saved(context_);
  apply(context_, face.transform);
  const Path outline = face.scene->cut.outline(face.bleed);
  clip_to(context_, outline);
  if (background != white) {
    set_source(context_, white);
    cairo_paint(context_);
  }
  const Box designed = Box::of(face.scene->cut.size).grown(design_bleed_mm);
  if (face.bleed > 0 && !designed.contains(outline.bounds())) {
    paint_beyond_bleed(*face.scene, outline.bounds());
    clip_to(context_, Path::rectangle(designed.grown(-0.1)));
  }
  paint_items(face.scene->items);
}

/// Stretches a thin band at the edge of the designed bleed over each of the eight parts around it.
void Painter::paint_beyond_bleed(const Scene& scene, const Box& wanted) {
  constexpr double band = 0.25;
  const Box inner = Box::of(scene.cut.size).grown(design_bleed_mm - 2 * band);
  const auto bands = [&](const Box& outer) {
    const std::array xs{outer.x, inner.x, inner.right(), outer.right()};
    const std::array ys{outer.y, inner.y, inner.bottom(), outer.bottom()};
    std::vector<Box> boxes;
    for (std::size_t part = 0; part < 9; ++part) {
      if (part != 4) boxes.push_back(Box::between({xs[part % 3], ys[part / 3]}, {xs[part % 3 + 1], ys[part / 3 + 1]}));
    }
    return boxes;
  };
  const auto sources = bands(inner.grown(band));
  const auto targets = bands(wanted.united(inner.grown(2 * band)));
  for (std::size_t part = 0; part < sources.size(); ++part) {
    const SavedState saved(context_);
    // The parts overlap a little, so that no hairline shows between them.
    clip_to(context_, Path::rectangle(targets[part].grown(band / 2)));
    apply(context_, Transform::mapping(sources[part], targets[part]));
    paint_items(scene.items);
  }
}

void Painter::paint_items(const std::vector<Item>& items) {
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
