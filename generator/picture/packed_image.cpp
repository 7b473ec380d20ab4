#include "picture/packed_image.hpp"

#include <zlib.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "core/bytes.hpp"
#include "picture/bitmap/jpeg_file.hpp"
#include "picture/bitmap/palette.hpp"
#include "picture/zlib_writer.hpp"

namespace deckle {
namespace {

/// Flat art has few colours, or most of its pixels repeat their neighbour. JPEG would blur its edges, and save little.
/// A pixel counts only if it has one of the bits of `shown`.
bool is_photographic(const Pixels& pixels, std::uint32_t shown = opaque) {
  constexpr std::size_t few_colors = 64;
  constexpr std::size_t sampled_rows = 100;
  std::unordered_set<std::uint32_t> colors;
  std::size_t seen = 0;
  std::size_t repeats = 0;
  for (std::size_t y = 0; y < pixels.size().height; y += 1 + pixels.size().height / sampled_rows) {
    const auto row = pixels.row(y);
    for (std::size_t x = 1; x < row.size(); ++x) {
      if ((row[x] & shown) == 0) continue;
      ++seen;
      repeats += (row[x] & ~opaque) == (row[x - 1] & ~opaque) ? 1U : 0U;
      if (colors.size() <= few_colors) colors.insert(row[x] & ~opaque);
    }
  }
  return colors.size() > few_colors && 4 * repeats < 3 * seen;
}

/// Undoes premultiplying. A transparent pixel takes a neighbour's colour: viewers smooth the colours and the mask
/// separately, so black there would show as a fringe.
void separate_alpha(Pixels& pixels) {
  const auto all = pixels.all();
  for (std::uint32_t& pixel : all) {
    const std::uint32_t alpha = pixel >> 24U;
    if (alpha == 0 || alpha == 255) continue;
    const auto level = [&](unsigned shift) { return std::uint32_t{straight_level(pixel, shift)} << shift; };
    pixel = (pixel & opaque) | level(16) | level(8) | level(0);
  }
  const std::size_t width = pixels.size().width;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] >> 24U != 0) continue;
    std::uint32_t color = all[i - std::min<std::size_t>(i, 1)];
    for (const std::size_t neighbour : {i - width, i + width, i + 1}) {
      if (neighbour < all.size() && all[neighbour] >> 24U != 0) color = all[neighbour];
    }
    all[i] = color & ~opaque;
  }
}

/// Slowly, and well.
std::string deflated(const std::vector<std::uint8_t>& bytes) {
  const auto count = static_cast<uLong>(bytes.size());
  uLongf size = compressBound(count);
  std::string packed(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, bytes.data(), count) != Z_OK) throw std::bad_alloc();
  return packed.substr(0, size);
}

enum class RowFilter : std::uint8_t { none = 0, up = 2 };
enum class Effort { quick, thorough };

/// The channels at `Shifts`, as a PNG has them.
template <unsigned... Shifts>
std::string deflated(const Pixels& pixels, RowFilter filter, Effort effort) {
  const std::size_t width = pixels.size().width;
  const std::size_t stride = 1 + width * sizeof...(Shifts);
  const std::vector<std::uint32_t> blank(width);
  const auto write_row = [&pixels, &blank, width, filter](std::size_t y, std::uint8_t* out) {
    const std::uint32_t* row = pixels.row(y).data();
    const std::uint32_t* above = y == 0 || filter == RowFilter::none ? blank.data() : row - width;
    *out++ = static_cast<std::uint8_t>(filter);
    for (const std::uint32_t* end = row + width; row < end; ++row, ++above) {
      const std::uint32_t own = *row;
      const std::uint32_t other = *above;
      ((*out++ = static_cast<std::uint8_t>((own >> Shifts) - (other >> Shifts))), ...);
    }
  };
  if (std::string packed; effort == Effort::quick) {
    compress_rows(packed, pixels.size().height, stride, write_row);
    return packed;
  }
  std::vector<std::uint8_t> rows(stride * pixels.size().height);
  for (std::size_t y = 0; y < pixels.size().height; ++y) write_row(y, &rows[y * stride]);
  return deflated(rows);
}

}  // namespace

std::string PackedImage::to_bytes() const {
  return four_bytes(size.width) + four_bytes(size.height) + four_bytes(color.size()) + four_bytes(alpha.size()) +
         static_cast<char>(channels) + static_cast<char>(is_jpeg) + color + alpha + palette;
}

PackedImage PackedImage::from_bytes(std::string_view bytes) {
  constexpr std::size_t header = 18;
  const std::size_t color_size = number_at(bytes, 8, 4);
  const std::size_t alpha_size = number_at(bytes, 12, 4);
  return {{number_at(bytes, 0, 4), number_at(bytes, 4, 4)},
          bytes[16],
          bytes[17] != 0,
          std::string(bytes.substr(header, color_size)),
          std::string(bytes.substr(header + color_size, alpha_size)),
          std::string(bytes.substr(header + color_size + alpha_size))};
}

PackedImage pack(Pixels pixels, double dpi, bool lossless) {
  // Under the first, JPEG's blocks could be seen. Over the second, colour at half the resolution cannot.
  constexpr double least_jpeg_dpi = 200;
  constexpr double coarse_color_dpi = 450;
  constexpr std::size_t least_jpeg_pixels = 65'536;
  const auto all = pixels.all();
  const bool has_alpha = std::accumulate(all.begin(), all.end(), opaque, std::bit_and()) != opaque;
  if (has_alpha) separate_alpha(pixels);
  const bool is_photo = is_photographic(pixels);
  PackedImage image{pixels.size(), 3,
                    is_photo && !lossless && dpi >= least_jpeg_dpi && all.size() >= least_jpeg_pixels};
  // Searching harder finds nothing in a photograph.
  image.color = image.is_jpeg ? encode_jpeg(pixels, dpi >= coarse_color_dpi)
                              : deflated<16, 8, 0>(pixels, RowFilter::up, is_photo ? Effort::quick : Effort::thorough);
  if (has_alpha) image.alpha = deflated<24>(pixels, RowFilter::up, Effort::thorough);
  return image;
}

PackedImage pack_inks(const Pixels& inks, const Pixels* stencil, bool is_drawn) {
  PackedImage image{inks.size(), 4};
  if (const auto few = is_drawn ? paletted(inks) : std::nullopt) {
    for (const std::uint32_t color : few->colors) image.palette += four_bytes(color);
    const std::size_t width = inks.size().width;
    compress_rows(image.color, inks.size().height, 1 + width, [&](std::size_t y, std::uint8_t* out) {
      *out = static_cast<std::uint8_t>(RowFilter::none);
      std::copy_n(&few->places[y * width], width, out + 1);
    });
  } else {
    const RowFilter filter = is_photographic(inks, ~0U) ? RowFilter::up : RowFilter::none;
    image.color = deflated<24, 16, 8, 0>(inks, filter, Effort::quick);
  }
  if (!stencil) return image;
  const std::size_t row_bytes = (inks.size().width + 7) / 8;
  compress_rows(image.alpha, inks.size().height, row_bytes, [&](std::size_t y, std::uint8_t* out) {
    const auto row = stencil->row(y);
    for (std::size_t byte = 0; byte < row_bytes; ++byte) {
      const auto some = row.subspan(8 * byte, std::min<std::size_t>(8, row.size() - 8 * byte));
      unsigned hidden = 0;
      for (const std::uint32_t pixel : some) hidden = 2 * hidden + (pixel >> 24U == 0 ? 1 : 0);
      out[byte] = static_cast<std::uint8_t>(hidden << (8 - some.size()));
    }
  });
  return image;
}

}  // namespace deckle
