#include "render/png/encoder.hpp"

#include <isa-l/crc.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <memory>
#include <vector>

#include "core/bytes.hpp"
#include "core/length.hpp"
#include "picture/pixels.hpp"
#include "render/png/zlib_writer.hpp"

namespace deckle {
namespace {

void add_chunk(std::string& png, std::string_view type, std::string_view data) {
  png += four_bytes(data.size());
  const std::size_t start = png.size();
  png += type;
  png += data;
  png += four_bytes(crc32_gzip_refl(0, unsigned_bytes(png) + start, png.size() - start));
}

/// Writes one byte past the row's end.
void write_rgb(std::span<const std::uint32_t> row, std::uint8_t* out) {
  // So short a loop takes twice as long if it happens to cross a line of the instruction cache.
#pragma GCC unroll 4
  for (const std::uint32_t pixel : row) {
    const std::uint32_t bytes = std::endian::native == std::endian::big ? pixel << 8U : __builtin_bswap32(pixel << 8U);
    std::memcpy(out, &bytes, sizeof bytes);
    out += 3;
  }
}

void write_rgba(std::span<const std::uint32_t> row, std::uint8_t* out) {
  for (const std::uint32_t pixel : row) {
    for (const unsigned shift : color_shifts) *out++ = straight_level(pixel, shift);
    *out++ = static_cast<std::uint8_t>(pixel >> 24U);
  }
}

/// A few rows at a time, so that they are still in the processor's cache.
std::string compressed_rows(std::span<const std::uint32_t> pixels, std::size_t width, std::size_t height,
                            bool is_opaque) {
  constexpr std::size_t batch_bytes = 131'072;
  const std::size_t stride = 1 + width * (is_opaque ? 3 : 4);
  const std::size_t batch = 1 + batch_bytes / stride;
  std::vector<std::uint8_t> rows(stride * batch + 1);
  std::string packed;
  const auto writer = std::make_unique<ZlibWriter>(packed);
  for (std::size_t first = 0; first < height; first += batch) {
    const std::size_t count = std::min(batch, height - first);
    for (std::size_t row = 0; row < count; ++row) {
      // No filter: they pay only on photographs.
      rows[row * stride] = 0;
      (is_opaque ? write_rgb : write_rgba)(pixels.subspan((first + row) * width, width), &rows[row * stride + 1]);
    }
    writer->write(std::span(rows).first(count * stride), first + count == height);
  }
  return packed;
}

}  // namespace

std::string encode_png(std::span<const std::uint32_t> pixels, std::size_t width, bool is_opaque, double dpi) {
  const std::size_t height = pixels.size() / width;
  constexpr char bits_per_channel = 8;
  const char color_type = is_opaque ? 2 : 6;
  const std::string per_metre = four_bytes(static_cast<std::size_t>(std::lround(dpi / mm_per_inch * 1000)));
  std::string png = "\x89PNG\r\n\x1A\n";
  add_chunk(png, "IHDR", four_bytes(width) + four_bytes(height) + std::string{bits_per_channel, color_type, 0, 0, 0});
  add_chunk(png, "sRGB", std::string(1, '\0'));
  add_chunk(png, "pHYs", per_metre + per_metre + '\1');
  add_chunk(png, "IDAT", compressed_rows(pixels, width, height, is_opaque));
  add_chunk(png, "IEND", "");
  return png;
}

}  // namespace deckle
