#include "picture/thumbnail.hpp"

#include <cairo.h>

#include <algorithm>

#include "core/handle.hpp"
#include "picture/bitmap.hpp"

namespace deckle {
namespace {

constexpr std::size_t side = 128;

}  // namespace

Thumbnail::Thumbnail(const Art& art, const Svg& svg) : extent_(art.extent), pixels_(side * side) {
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels_.data()), CAIRO_FORMAT_ARGB32, side, side, 4 * side));
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  cairo_scale(context.get(), side / art.extent.width, side / art.extent.height);
  cairo_translate(context.get(), -art.extent.x, -art.extent.y);
  svg.draw(context.get());
  cairo_surface_finish(surface.get());
}

Thumbnail::Thumbnail(const Art& art, std::string_view bitmap) : extent_(art.extent), pixels_(side * side) {
  const auto width = static_cast<std::size_t>(art.extent.width);
  const auto height = static_cast<std::size_t>(art.extent.height);
  std::vector<std::uint32_t> full(width * height);
  decode_bitmap(art, bitmap, full);
  for (std::size_t i = 0; i < pixels_.size(); ++i) {
    pixels_[i] = full[i / side * height / side * width + i % side * width / side];
  }
}

Color Thumbnail::color_at(Point point) const {
  const Point place = Transform::mapping(extent_, {0, 0, side, side}).apply(point);
  const auto cell = [](double coordinate) { return static_cast<std::size_t>(std::clamp(coordinate, 0.0, side - 1.0)); };
  const std::uint32_t pixel = pixels_[cell(place.y) * side + cell(place.x)];
  const double alpha = pixel >> 24U;
  const auto channel = [&](unsigned shift) { return ((pixel >> shift) & 0xFFU) / std::max(alpha, 1.0); };
  return {channel(16), channel(8), channel(0), alpha / 255};
}

}  // namespace deckle
