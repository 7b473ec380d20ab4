#include "render/png/pixel_art.hpp"

#include <algorithm>
#include <cmath>

#include "picture/svg/canvas.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

double snapped(double number, double steps_per_unit) { return std::round(number * steps_per_unit) / steps_per_unit; }

/// The transform from the art to the pixels, with its corners moved by far less than anyone can see, so that
/// placements which are nearly alike share a sprite.
Transform snapped_transform(cairo_t* context, const Box& extent) {
  constexpr double fine = 64;
  constexpr double coarse = 4;
  const Transform unit = transform_of(context) * Transform::mapping({0, 0, 1, 1}, extent);
  return {snapped(unit.xx, fine), snapped(unit.yx, fine),   snapped(unit.xy, fine),
          snapped(unit.yy, fine), snapped(unit.dx, coarse), snapped(unit.dy, coarse)};
}

}  // namespace

void PixelArt::paint(cairo_t* context, const Picture& picture) {
  const Transform from_unit = snapped_transform(context, picture.art->extent);
  cairo_identity_matrix(context);
  const Box seen = from_unit.bounds({0, 0, 1, 1}).intersected(clip_of(context));
  if (seen.width == 0 || seen.height == 0 || from_unit.scale() == 0) return;
  const Box area =
      Box::between({std::floor(seen.x), std::floor(seen.y)}, {std::ceil(seen.right()), std::ceil(seen.bottom())});
  const Transform placed = Transform::translation(area.corner() * -1) * from_unit;

  Hash key = fingerprint(picture);
  for (const double number :
       {placed.xx, placed.yx, placed.xy, placed.yy, placed.dx, placed.dy, area.width, area.height}) {
    key.add_rounded(number);
  }
  const auto sprite = pictures().recent(key, [&] {
    return draw_sprite(picture, placed * Transform::mapping(picture.art->extent, {0, 0, 1, 1}), area.size());
  });
  cairo_set_source_surface(context, surface_over(sprite->all(), sprite->size().width).get(), area.x, area.y);
  cairo_paint(context);
}

Pixels PixelArt::draw_sprite(const Picture& picture, const Transform& to_sprite, Size size) const {
  const Art& art = *picture.art;
  Pixels sprite = draw_pixels(Box::of(size), PixelSize::nearest(size), [&](cairo_t* context) {
    apply(context, to_sprite);
    if (art.format == Art::Format::svg) {
      clip_to(context, Path::rectangle(art.extent));
      pictures().svg(art).draw(context);
    } else {
      draw_bitmap(context, picture, to_sprite, size);
    }
    check_status(cairo_status(context), Location::of_file(art.path));
  });
  if (picture.tint && art.format == Art::Format::svg) apply_tint(*picture.tint, sprite.all());
  return sprite;
}

void PixelArt::draw_bitmap(cairo_t* context, const Picture& picture, const Transform& to_sprite, Size size) const {
  constexpr double most_whole_pixels = 1'000'000;
  constexpr double finer = 2;
  const Box& extent = picture.art->extent;
  const Size unit = to_sprite.stretch();
  const bool is_square_on = (to_sprite.xy == 0 && to_sprite.yx == 0) || (to_sprite.xx == 0 && to_sprite.yy == 0);
  // Cairo shrinks a picture several times more slowly than this.
  if (is_square_on && std::max(unit.width, unit.height) < 1 && extent.width * extent.height > most_whole_pixels / 4) {
    const Box area = to_sprite.inverse().bounds(Box::of(size));
    const PixelSize wanted = PixelSize::nearest({area.width * unit.width, area.height * unit.height});
    paint_pixels(context, pictures().pixels({picture, std::nullopt, area, wanted}), area, extent);
    return;
  }
  // A small picture is decoded once, for all its sizes and turns. Of a large one, what shows is decoded a little finer
  // than the sprite, and Cairo does the rest.
  Cutout cutout{picture, std::nullopt, extent, PixelSize::nearest(extent.size())};
  if (extent.width * extent.height > most_whole_pixels) {
    cutout =
        cut_out(picture, to_sprite.inverse().bounds(Box::of(size).grown(2)), {finer * unit.width, finer * unit.height});
  }
  const auto pixels = pictures().recent(cutout.key(), [&] { return pictures().pixels(cutout); });
  paint_pixels(context, *pixels, cutout.area, extent);
}

}  // namespace deckle
