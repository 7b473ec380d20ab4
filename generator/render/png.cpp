#include "render/png.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <cmath>

#include "core/length.hpp"
#include "core/limits.hpp"
#include "render/painter.hpp"
#include "render/pixel_art.hpp"

namespace deckle {
namespace {

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

void add_chunk(std::string& png, std::string_view type, std::string_view data) {
  png += big_endian(data.size());
  const std::size_t start = png.size();
  png += type;
  png += data;
  png += big_endian(libdeflate_crc32(0, png.data() + start, png.size() - start));
}

/// Rows of unfiltered RGB or RGBA. Filters pay only on photographs.
std::string scanlines(const Bitmap& bitmap) {
  std::string rows((bitmap.size.width * (bitmap.opaque ? 3 : 4) + 1) * bitmap.size.height, '\0');
  char* out = rows.data();
  const bool opaque = bitmap.opaque;
  for (std::size_t y = 0; y < bitmap.size.height; ++y) {
    ++out;
    for (const std::uint32_t pixel : std::span(bitmap.pixels).subspan(y * bitmap.size.width, bitmap.size.width)) {
      const std::uint32_t alpha = pixel >> 24U;
      const auto straight = [&](unsigned shift) {
        const std::uint32_t level = (pixel >> shift) & 0xFFU;
        return static_cast<char>(opaque || alpha == 0 || alpha == 255 ? level : (level * 255 + alpha / 2) / alpha);
      };
      *out++ = straight(16);
      *out++ = straight(8);
      *out++ = straight(0);
      if (!opaque) *out++ = static_cast<char>(alpha);
    }
  }
  return rows;
}

std::string compress(const std::string& bytes) {
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(libdeflate_alloc_compressor(1));
  if (!compressor) throw std::bad_alloc();
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
  // Left uninitialised, most of this is never touched.
  const Handle<char, std::free> packed(static_cast<char*>(std::malloc(room)));
  if (!packed) throw std::bad_alloc();
  return {packed.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

}  // namespace

PixelSize pixels_for(Size size, double dpi, const Location& dpi_at) {
  const double width = std::max(1.0, std::round(size.width / mm_per_inch * dpi + tolerance_mm));
  const double height = std::max(1.0, std::round(size.height / mm_per_inch * dpi + tolerance_mm));
  if (width * height > limits::pixels || std::max(width, height) > limits::pixels_across) {
    throw Error(dpi_at,
                fmt::format("an image of {}x{} pixels is over the limit of {} megapixels, or {} a side", width, height,
                            limits::pixels / 1'000'000, with_commas(limits::pixels_across)),
                "lower --dpi");
  }
  return {static_cast<std::size_t>(width), static_cast<std::size_t>(height)};
}

std::string encode_png(const Bitmap& bitmap) {
  constexpr char bits_per_channel = 8;
  const char color_type = bitmap.opaque ? 2 : 6;
  const std::string per_metre = big_endian(static_cast<std::size_t>(std::lround(bitmap.dpi / mm_per_inch * 1000)));
  std::string png = "\x89PNG\r\n\x1A\n";
  add_chunk(png, "IHDR",
            big_endian(bitmap.size.width) + big_endian(bitmap.size.height) +
                std::string{bits_per_channel, color_type, 0, 0, 0});
  add_chunk(png, "pHYs", per_metre + per_metre + '\1');
  add_chunk(png, "IDAT", compress(scanlines(bitmap)));
  add_chunk(png, "IEND", "");
  return png;
}

struct Rasterizer::Tools {
  PixelArt art;
  Painter painter{art};
};

Rasterizer::Rasterizer() : tools_(std::make_unique<Tools>()) {}

Rasterizer::~Rasterizer() = default;

Bitmap Rasterizer::draw(const Sheet& sheet, PixelSize size) {
  const Size in_pixels{static_cast<double>(size.width), static_cast<double>(size.height)};
  const Color& background = sheet.background;
  Bitmap bitmap{size, std::vector<std::uint32_t>(size.width * size.height), background.alpha == 1,
                std::round(in_pixels.width / sheet.size.width * mm_per_inch)};
  const int width = static_cast<int>(size.width);
  const Surface surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()),
                                                            CAIRO_FORMAT_ARGB32, width, static_cast<int>(size.height),
                                                            4 * width));
  const Context context(cairo_create(surface.get()));
  cairo_set_source_rgba(context.get(), background.red, background.green, background.blue, background.alpha);
  cairo_paint(context.get());
  apply(context.get(), Transform::mapping(Box::of(sheet.size), Box::of(in_pixels)));
  tools_->painter.paint(context.get(), sheet);
  check_status(cairo_status(context.get()));
  cairo_surface_finish(surface.get());
  return bitmap;
}

}  // namespace deckle
