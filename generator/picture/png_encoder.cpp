#include "picture/png_encoder.hpp"

#include <isa-l/crc.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <functional>

#include "core/bytes.hpp"
#include "core/length.hpp"
#include "picture/pixels.hpp"
#include "picture/zlib_writer.hpp"

namespace deckle {
namespace {

/// `append` adds its data to the PNG.
void add_chunk(std::string& png, std::string_view type, const std::function<void()>& append) {
  const std::size_t start = png.size() + 4;
  png.append(4, '\0').append(type);
  append();
  png.replace(start - 4, 4, four_bytes(png.size() - start - type.size()));
  png += four_bytes(crc32_gzip_refl(0, unsigned_bytes(png) + start, png.size() - start));
}

void add_chunk(std::string& png, std::string_view type, std::string_view data) {
  add_chunk(png, type, [&] { png += data; });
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
  const auto write_row = [&](std::size_t y, std::uint8_t* out) {
    // No filter: they pay only on photographs.
    *out = 0;
    (is_opaque ? write_rgb : write_rgba)(pixels.subspan(y * width, width), out + 1);
  };
  add_chunk(png, "IDAT", [&] { compress_rows(png, height, 1 + width * (is_opaque ? 3 : 4), write_row); });
  add_chunk(png, "IEND", "");
  return png;
}

}  // namespace deckle
