#include "picture/pixels.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {

PixelSize PixelSize::nearest(Size size) {
  const auto whole = [](double side) { return static_cast<std::size_t>(std::max(1.0, std::round(side))); };
  return {whole(size.width), whole(size.height)};
}

Pixels::Pixels(PixelSize size) : Pixels(size, std::calloc(size.count(), sizeof(std::uint32_t))) {}

Pixels::Pixels(PixelSize size, void* block) : size_(size), values_(static_cast<std::uint32_t*>(block)) {
  if (!block) throw std::bad_alloc();
}

Color color_of(std::uint32_t pixel) {
  const double alpha = pixel >> 24U;
  const auto channel = [&](unsigned shift) { return ((pixel >> shift) & 0xFFU) / std::max(alpha, 1.0); };
  return {channel(16), channel(8), channel(0), alpha / 255};
}

bool has_transparency(const Pixels& pixels) {
  return std::ranges::any_of(pixels.all(), [](std::uint32_t pixel) { return pixel < opaque; });
}

void apply_tint(const Tint& tint, std::span<std::uint32_t> pixels) {
  for (std::uint32_t& pixel : pixels) {
    const Color color = tint.of(color_of(pixel));
    const auto level = [&](double channel) {
      return static_cast<std::uint32_t>(std::lrint(channel * color.alpha * 255));
    };
    pixel = level(1) << 24U | level(color.red) << 16U | level(color.green) << 8U | level(color.blue);
  }
}

double most_scale_for(Size size) {
  constexpr double most_pixels = 40'000'000;
  return std::min(std::sqrt(most_pixels / (size.width * size.height)),
                  (limits::pixels_across - 1) / std::max(size.width, size.height));
}

bool has_too_many_pixels(Size size) {
  return size.width * size.height > limits::pixels || std::max(size.width, size.height) > limits::pixels_across;
}

void check_pixel_count(Size size) {
  if (!has_too_many_pixels(size)) return;
  throw Error({},
              fmt::format("at {}x{} pixels it is over the limit of {} megapixels, or {} a side", size.width,
                          size.height, limits::pixels / 1'000'000, with_commas(limits::pixels_across)),
              "scale it down; 300 dpi at its printed size is enough");
}

}  // namespace deckle
