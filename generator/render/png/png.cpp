#include "render/png/png.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/length.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "picture/bitmap/jpeg_file.hpp"
#include "picture/png_encoder.hpp"
#include "picture/svg/canvas.hpp"
#include "platform/parallel.hpp"
#include "render/png/pixel_painter.hpp"
#include "render/shapes.hpp"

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

namespace {

/// Paints the rows of a picture of `size` that start at `top`.
void paint_band(const Sheet& sheet, PixelSize size, std::span<std::uint32_t> band, std::size_t top,
                PixelPainter& painter, const Pictures& pictures) {
  const Surface surface = surface_over(band, size.width);
  const Context context(cairo_create(surface.get()));
  set_source(context.get(), sheet.background);
  cairo_set_operator(context.get(), CAIRO_OPERATOR_SOURCE);
  cairo_paint(context.get());
  cairo_set_operator(context.get(), CAIRO_OPERATOR_OVER);
  cairo_translate(context.get(), 0, -static_cast<double>(top));
  apply(context.get(), Transform::mapping(Box::of(sheet.size), Box::of(size.size())));
  painter.paint(context.get(), sheet, pictures);
  check_status(cairo_status(context.get()));
  cairo_surface_finish(surface.get());
}

std::string encoded(const Sheet& sheet, PixelSize size, std::span<const std::uint32_t> pixels) {
  return encode_png(pixels, size.width, sheet.background.alpha == 1,
                    std::round(size.size().width / sheet.size.width * mm_per_inch));
}

}  // namespace

struct Rasterizer::Kept {
  PixelPainter painter;
  std::vector<std::uint32_t> pixels;
};

Rasterizer::Rasterizer() : kept_(std::make_unique<Kept>()) {}

Rasterizer::~Rasterizer() = default;

std::string Rasterizer::png(const Sheet& sheet, PixelSize size, const Pictures& pictures, const Press* press) {
  kept_->pixels.resize(size.count());
  paint_band(sheet, size, kept_->pixels, 0, kept_->painter, pictures);
  if (press) press->proof(kept_->pixels);
  return encoded(sheet, size, kept_->pixels);
}

std::string Rasterizer::jpeg(const Sheet& sheet, PixelSize size, const Pictures& pictures) {
  constexpr int quality = 75;
  const Pixels pixels(size);
  paint_band(sheet, size, pixels.all(), 0, kept_->painter, pictures);
  return encode_jpeg(pixels, true, quality);
}

std::string draw_png(const Sheet& sheet, PixelSize size, const Pictures& pictures, const Press* press) {
  // The number never depends on the threads, because the pixels must not.
  const std::size_t bands = std::min<std::size_t>(4, size.height);
  const Pixels pixels(size);
  std::vector<PixelPainter> painters(thread_count());
  parallel_for(bands, [&](std::size_t band, std::size_t worker) {
    const std::size_t top = size.height * band / bands;
    const std::size_t rows = size.height * (band + 1) / bands - top;
    paint_band(sheet, size, pixels.all().subspan(top * size.width, rows * size.width), top, painters[worker], pictures);
  });
  if (press) press->proof(pixels.all());
  return encoded(sheet, size, pixels.all());
}

}  // namespace deckle
