#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "core/handle.hpp"
#include "scene/art.hpp"

namespace deckle {

struct PixelSize {
  std::size_t width = 0;
  std::size_t height = 0;

  /// Rounded, and at least one each way.
  static PixelSize nearest(Size size);
  [[nodiscard]] Size size() const { return {static_cast<double>(width), static_cast<double>(height)}; }
  [[nodiscard]] std::size_t count() const { return width * height; }
  bool operator==(const PixelSize&) const = default;
};

/// A part of a bitmap, in its pixels. Its edges need not be whole.
using PixelBox = Box;

/// Row by row. Unless their maker says otherwise they are premultiplied sRGB, as 0xAARRGGBB, which is Cairo's form.
class Pixels {
 public:
  Pixels() = default;
  /// Transparent.
  explicit Pixels(PixelSize size);
  /// Takes over a block from std::malloc().
  Pixels(PixelSize size, void* block);

  [[nodiscard]] PixelSize size() const { return size_; }
  [[nodiscard]] std::span<std::uint32_t> all() const { return {values_.get(), size_.count()}; }
  [[nodiscard]] std::span<std::uint32_t> row(std::size_t y) const {
    return all().subspan(y * size_.width, size_.width);
  }
  [[nodiscard]] unsigned char* bytes() const { return reinterpret_cast<unsigned char*>(values_.get()); }

 private:
  static void release(std::uint32_t* values) { std::free(values); }

  PixelSize size_;
  Handle<std::uint32_t, release> values_;
};

/// How much a pixel's value is shifted for its red, green and blue.
inline constexpr std::array<unsigned, 3> color_shifts{16, 8, 0};
inline constexpr std::uint32_t opaque = 0xFF000000;

inline bool is_gray(std::uint32_t pixel) { return ((pixel ^ pixel >> 8U) & 0xFFFFU) == 0; }
/// The red, green or blue of a pixel, with premultiplying undone.
inline std::uint8_t straight_level(std::uint32_t pixel, unsigned shift) {
  const std::uint32_t alpha = pixel >> 24U;
  const std::uint32_t level = pixel >> shift & 0xFFU;
  return static_cast<std::uint8_t>(alpha == 0 || alpha == 255 ? level
                                                              : std::min((level * 255 + alpha / 2) / alpha, 255U));
}
Color color_of(std::uint32_t pixel);
bool has_transparency(const Pixels& pixels);
void apply_tint(const Tint& tint, std::span<std::uint32_t> pixels);

/// What a size in pixels must be multiplied by, at most, for an image that Deckle makes of its own accord.
double most_scale_for(Size size);

bool has_too_many_pixels(Size size);
/// Throws for a picture that has.
void check_pixel_count(Size size);

}  // namespace deckle
