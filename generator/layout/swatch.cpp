#include "layout/swatch.hpp"

#include <cairo.h>

#include <algorithm>

#include "core/handle.hpp"
#include "layout/raster.hpp"
#include "layout/svg.hpp"

namespace deckle {
namespace {

constexpr std::size_t side = 128;

std::vector<std::uint32_t> thumbnail_of_svg(const Art& art) {
  std::vector<std::uint32_t> pixels(side * side);
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, side, side, 4 * side));
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  cairo_scale(context.get(), side / art.extent.width, side / art.extent.height);
  cairo_translate(context.get(), -art.extent.x, -art.extent.y);
  art.svg->draw(art, context.get());
  cairo_surface_finish(surface.get());
  return pixels;
}

std::vector<std::uint32_t> thumbnail_of_raster(const Art& art) {
  const auto width = static_cast<std::size_t>(art.extent.width);
  const auto height = static_cast<std::size_t>(art.extent.height);
  std::vector<std::uint32_t> full(width * height);
  decode_raster(art, full);
  std::vector<std::uint32_t> pixels(side * side);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    pixels[i] = full[i / side * height / side * width + i % side * width / side];
  }
  return pixels;
}

}  // namespace

Color Swatch::color_at(const Art& art, Point point) {
  if (!art.extent.contains(Box::between(point, point))) return {0, 0, 0, 0};
  const std::scoped_lock lock(mutex_);
  if (pixels_.empty()) pixels_ = art.format == Art::Format::svg ? thumbnail_of_svg(art) : thumbnail_of_raster(art);
  const Point place = Transform::mapping(art.extent, {0, 0, side, side}).apply(point);
  const auto cell = [](double coordinate) { return static_cast<std::size_t>(std::clamp(coordinate, 0.0, side - 1.0)); };
  const std::uint32_t pixel = pixels_[cell(place.y) * side + cell(place.x)];
  const double alpha = pixel >> 24U;
  const auto channel = [&](unsigned shift) { return ((pixel >> shift) & 0xFFU) / std::max(alpha, 1.0); };
  return {channel(16), channel(8), channel(0), alpha / 255};
}

}  // namespace deckle
