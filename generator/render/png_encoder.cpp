#include "render/png_encoder.hpp"

#include <libdeflate.h>

#include <bit>
#include <cmath>
#include <cstring>

#include "core/handle.hpp"
#include "core/length.hpp"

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

/// Writes one byte past the row's end.
void write_rgb(std::span<const std::uint32_t> row, char* out) {
  for (const std::uint32_t pixel : row) {
    const std::uint32_t bytes = std::endian::native == std::endian::big ? pixel << 8U : __builtin_bswap32(pixel << 8U);
    std::memcpy(out, &bytes, sizeof bytes);
    out += 3;
  }
}

void write_rgba(std::span<const std::uint32_t> row, char* out) {
  for (const std::uint32_t pixel : row) {
    const std::uint32_t alpha = pixel >> 24U;
    for (const unsigned shift : {16U, 8U, 0U}) {
      const std::uint32_t level = (pixel >> shift) & 0xFFU;
      *out++ = static_cast<char>(alpha == 0 || alpha == 255 ? level : (level * 255 + alpha / 2) / alpha);
    }
    *out++ = static_cast<char>(alpha);
  }
}

}  // namespace

std::string PngEncoder::encode(const Bitmap& bitmap) {
  const std::size_t height = bitmap.pixels.size() / bitmap.width;
  const std::size_t stride = 1 + bitmap.width * (bitmap.opaque ? 3 : 4);
  rows_.resize(stride * height + 1);
  for (std::size_t y = 0; y < height; ++y) {
    // No filter: they pay only on photographs.
    rows_[y * stride] = 0;
    (bitmap.opaque ? write_rgb : write_rgba)(bitmap.pixels.subspan(y * bitmap.width, bitmap.width),
                                             &rows_[y * stride + 1]);
  }
  rows_.pop_back();

  constexpr char bits_per_channel = 8;
  const char color_type = bitmap.opaque ? 2 : 6;
  const std::string per_metre = big_endian(static_cast<std::size_t>(std::lround(bitmap.dpi / mm_per_inch * 1000)));
  std::string png = "\x89PNG\r\n\x1A\n";
  add_chunk(png, "IHDR",
            big_endian(bitmap.width) + big_endian(height) + std::string{bits_per_channel, color_type, 0, 0, 0});
  add_chunk(png, "pHYs", per_metre + per_metre + '\1');
  add_chunk(png, "IDAT", compress_rows());
  add_chunk(png, "IEND", "");
  return png;
}

std::string PngEncoder::compress_rows() {
  if (!compressor_) compressor_.reset(libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  const std::size_t room = libdeflate_zlib_compress_bound(nullptr, rows_.size());
  // Left uninitialised, most of this is never touched.
  const Handle<char, std::free> packed(static_cast<char*>(std::malloc(room)));
  if (!compressor_ || !packed) throw std::bad_alloc();
  return {packed.get(), libdeflate_zlib_compress(compressor_.get(), rows_.data(), rows_.size(), packed.get(), room)};
}

}  // namespace deckle
