#include "render/art_painter.hpp"

#include <cmath>

#include "picture/bitmap.hpp"
#include "render/shapes.hpp"

namespace deckle {
namespace {

std::uint32_t tinted(std::uint32_t pixel, const Color& tint) {
  const double alpha = (pixel >> 24U) * tint.alpha;
  const auto level = [&](double channel) { return static_cast<std::uint32_t>(std::lround(channel * alpha)); };
  return level(1) << 24U | level(tint.red) << 16U | level(tint.green) << 8U | level(tint.blue);
}

}  // namespace

void ArtPainter::paint(cairo_t* context, const Shape& shape) { draw_shape(context, shape); }

Surface blank_surface(const Art& art, cairo_format_t format) {
  Surface surface(
      cairo_image_surface_create(format, static_cast<int>(art.extent.width), static_cast<int>(art.extent.height)));
  check_status(cairo_surface_status(surface.get()), Location::of_file(art.path));
  return surface;
}

Surface decoded_surface(const Picture& picture, const Pictures& pictures) {
  const Art& art = *picture.art;
  Surface surface =
      blank_surface(art, art.format == Art::Format::jpeg && !picture.tint ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32);
  const std::span pixels(reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get())),
                         static_cast<std::size_t>(art.extent.width * art.extent.height));
  decode_bitmap(art, pictures.bitmap(art), pixels);
  if (const auto& tint = picture.tint) {
    for (std::uint32_t& pixel : pixels) pixel = tinted(pixel, tint->color);
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace deckle
