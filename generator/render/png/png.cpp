#include "render/png/png.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/length.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "render/painter.hpp"
#include "render/png/encoder.hpp"
#include "render/png/pixel_art.hpp"

namespace deckle {

PixelSize pixels_for(Size size, double dpi, const Location& dpi_at) {
  const double width = std::max(1.0, std::round(size.width / mm_per_inch * dpi + tolerance_mm));
  const double height = std::max(1.0, std::round(size.height / mm_per_inch * dpi + tolerance_mm));
  if (has_too_many_pixels({width, height})) {
    throw Error(dpi_at,
                fmt::format("an image of {}x{} pixels is over the limit of {} megapixels, or {} a side", width, height,
                            limits::pixels / 1'000'000, with_commas(limits::pixels_across)),
                {"lower ", Choice::dpi});
  }
  return {static_cast<std::size_t>(width), static_cast<std::size_t>(height)};
}

double dpi_to_fit(Size size, double pixels) { return pixels / std::max(size.width, size.height) * mm_per_inch; }

struct Rasterizer::Tools {
  PixelArt art;
  Painter painter{art};
  std::vector<std::uint32_t> pixels;
};

Rasterizer::Rasterizer() : tools_(std::make_unique<Tools>()) {}

Rasterizer::~Rasterizer() = default;

std::string Rasterizer::png(const Sheet& sheet, PixelSize size, const Pictures& pictures) {
  const Size in_pixels{static_cast<double>(size.width), static_cast<double>(size.height)};
  const Color& background = sheet.background;
  std::vector<std::uint32_t>& pixels = tools_->pixels;
  pixels.resize(size.width * size.height);
  const int width = static_cast<int>(size.width);
  const Surface surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                                            CAIRO_FORMAT_ARGB32, width, static_cast<int>(size.height),
                                                            4 * width));
  const Context context(cairo_create(surface.get()));
  cairo_set_source_rgba(context.get(), background.red, background.green, background.blue, background.alpha);
  cairo_set_operator(context.get(), CAIRO_OPERATOR_SOURCE);
  cairo_paint(context.get());
  cairo_set_operator(context.get(), CAIRO_OPERATOR_OVER);
  apply(context.get(), Transform::mapping(Box::of(sheet.size), Box::of(in_pixels)));
  tools_->art.use(pictures);
  tools_->painter.paint(context.get(), sheet);
  check_status(cairo_status(context.get()));
  cairo_surface_finish(surface.get());
  return encode_png(
      {pixels, size.width, background.alpha == 1, std::round(in_pixels.width / sheet.size.width * mm_per_inch)});
}

}  // namespace deckle
