#include "render/png/pixel_art.hpp"

#include <cmath>

#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

double snapped(double number, double steps_per_unit) { return std::round(number * steps_per_unit) / steps_per_unit; }

/// The transform from the art to the pixels, with its corners moved by far less than anyone can see, so that
/// placements which are nearly alike share a sprite.
Transform snapped_transform(cairo_t* context, const Box& extent) {
  constexpr double fine = 64;
  constexpr double coarse = 4;
  cairo_matrix_t m;
  cairo_get_matrix(context, &m);
  const Transform unit = Transform{m.xx, m.yx, m.xy, m.yy, m.x0, m.y0} * Transform::mapping({0, 0, 1, 1}, extent);
  return {snapped(unit.xx, fine), snapped(unit.yx, fine),   snapped(unit.xy, fine),
          snapped(unit.yy, fine), snapped(unit.dx, coarse), snapped(unit.dy, coarse)};
}

}  // namespace

void PixelArt::paint(cairo_t* context, const Picture& picture) {
  const Transform from_unit = snapped_transform(context, picture.art->extent);
  cairo_identity_matrix(context);
  Point low;
  Point high;
  cairo_clip_extents(context, &low.x, &low.y, &high.x, &high.y);
  const Box seen = from_unit.bounds({0, 0, 1, 1}).intersected(Box::between(low, high));
  if (seen.width == 0 || seen.height == 0 || from_unit.scale() == 0) return;
  const Box area =
      Box::between({std::floor(seen.x), std::floor(seen.y)}, {std::ceil(seen.right()), std::ceil(seen.bottom())});
  const Transform placed = Transform::translation(area.corner() * -1) * from_unit;

  Hash key = fingerprint(picture);
  for (const double number :
       {placed.xx, placed.yx, placed.xy, placed.yy, placed.dx, placed.dy, area.width, area.height}) {
    key.add_rounded(number);
  }
  auto sprite = surfaces_.find(key.value());
  if (sprite == surfaces_.end()) {
    Surface drawn = draw_sprite(picture, placed * Transform::mapping(picture.art->extent, {0, 0, 1, 1}), area.size());
    reserve(area.size());
    sprite = surfaces_.emplace(key.value(), std::move(drawn)).first;
  }
  cairo_set_source_surface(context, sprite->second.get(), area.x, area.y);
  cairo_paint(context);
}

Surface PixelArt::draw_sprite(const Picture& picture, const Transform& to_sprite, Size size) {
  const Art& art = *picture.art;
  Surface sprite(
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(size.width), static_cast<int>(size.height)));
  const Context owner(cairo_create(sprite.get()));
  cairo_t* context = owner.get();
  apply(context, to_sprite);
  cairo_rectangle(context, art.extent.x, art.extent.y, art.extent.width, art.extent.height);
  if (art.format == Art::Format::svg) {
    cairo_clip(context);
    pictures_->svg(art).draw(context);
    if (const auto& tint = picture.tint) {
      cairo_reset_clip(context);
      cairo_set_operator(context, CAIRO_OPERATOR_IN);
      cairo_set_source_rgba(context, tint->color.red, tint->color.green, tint->color.blue, tint->color.alpha);
      cairo_paint(context);
    }
  } else {
    const std::uint64_t key = fingerprint(picture).value();
    if (!surfaces_.contains(key)) {
      reserve(art.extent.size());
      surfaces_.emplace(key, decoded_surface(picture, *pictures_));
    }
    cairo_set_source_surface(context, surfaces_.at(key).get(), 0, 0);
    // Without this, an enlarged photo fades out at its edges.
    cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
    cairo_fill(context);
  }
  check_status(cairo_status(context), Location::of_file(art.path));
  return sprite;
}

void PixelArt::reserve(Size size) {
  constexpr double most_pixels = 30'000'000;
  if (pixels_held_ > most_pixels) {
    surfaces_.clear();
    pixels_held_ = 0;
  }
  pixels_held_ += size.width * size.height;
}

}  // namespace deckle
