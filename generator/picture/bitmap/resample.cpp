#include "picture/bitmap/resample.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace deckle {
namespace {

double catmull_rom(double distance) {
  const double x = std::abs(distance);
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

/// Along one axis: which pixels of the source make each new one, and in what shares.
class Filter {
 public:
  Filter(double start, double length, std::size_t available, std::size_t wanted) {
    const double step = length / static_cast<double>(wanted);
    const double spread = std::max(step, 1.0);
    taps_ = std::min(static_cast<std::size_t>(std::ceil(4 * spread)), available);
    for (std::size_t i = 0; i < wanted; ++i) {
      // The window may reach a little past the source.
      const double center =
          std::clamp(start + (static_cast<double>(i) + 0.5) * step, 0.0, static_cast<double>(available)) - 0.5;
      const double first = std::clamp(std::floor(center - 2 * spread) + 1, 0.0, static_cast<double>(available - taps_));
      const auto weight = [&](std::size_t tap) {
        return catmull_rom((first + static_cast<double>(tap) - center) / spread);
      };
      double sum = 0;
      for (std::size_t tap = 0; tap < taps_; ++tap) sum += weight(tap);
      for (std::size_t tap = 0; tap < taps_; ++tap) weights_.push_back(static_cast<float>(weight(tap) / sum));
      firsts_.push_back(static_cast<std::size_t>(first));
    }
  }

  [[nodiscard]] std::size_t first(std::size_t pixel) const { return firsts_[pixel]; }
  [[nodiscard]] std::span<const float> weights(std::size_t pixel) const {
    return std::span(weights_).subspan(pixel * taps_, taps_);
  }
  /// After the last pixel that is used.
  [[nodiscard]] std::size_t end() const { return firsts_.back() + taps_; }

 private:
  std::size_t taps_ = 0;
  std::vector<std::size_t> firsts_;
  std::vector<float> weights_;
};

/// GCC and Clang keep each of these in one register.
constexpr std::size_t lanes = 4;
using Floats = float __attribute__((vector_size(lanes * sizeof(float))));
using Words = std::int32_t __attribute__((vector_size(lanes * sizeof(std::int32_t))));
/// One pixel of each of four rows, as its four bytes.
using Column = std::array<Floats, lanes>;

/// Filters down, for `lanes` pixels of row `y` from `left` on. It gives each of their bytes for all of them.
Column filtered_down(const Pixels& source, const Filter& down, std::size_t left, std::size_t y) {
  const std::size_t width = source.size().width;
  std::size_t next = down.first(y) * width + left;
  const std::span<const std::uint32_t> all = source.all();
  Column sums{};
  for (const float weight : down.weights(y)) {
    Words pixels{};
    if (next + lanes <= all.size()) {
      std::memcpy(&pixels, &all[next], sizeof pixels);
    } else {
      for (std::size_t i = next; i < all.size(); ++i) pixels[i - next] = static_cast<std::int32_t>(all[i]);
    }
    for (unsigned byte = 0; byte < 4; ++byte)
      sums[byte] += __builtin_convertvector(pixels >> 8 * byte & 0xFF, Floats) * weight;
    next += width;
  }
  return sums;
}

bool is_copy(const PixelBox& window, PixelSize size) {
  return window.size() == size.size() && window.x == std::floor(window.x) && window.y == std::floor(window.y);
}

}  // namespace

Pixels resampled(const Pixels& source, const PixelBox& window, PixelSize size) {
  if (is_copy(window, size)) return sampled(source, window, size);
  const Filter across(window.x, window.width, source.size().width, size.width);
  const Filter down(window.y, window.height, source.size().height, size.height);
  Pixels result(size);
  const std::size_t left = across.first(0);
  std::vector<Column> band(across.end() - left + lanes);
  for (std::size_t top = 0; top < size.height; top += lanes) {
    const std::size_t rows = std::min(lanes, size.height - top);
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t x = 0; left + x < across.end(); x += lanes) {
        const Column sums = filtered_down(source, down, left + x, top + row);
        for (std::size_t i = 0; i < lanes; ++i)
          band[x + i][row] = Floats{sums[0][i], sums[1][i], sums[2][i], sums[3][i]};
      }
    }
    std::uint32_t* out = result.row(top).data();
    for (std::size_t x = 0; x < size.width; ++x) {
      const Column* next = &band[across.first(x) - left];
      Column sums;
      sums.fill(Floats{} + 0.5F);
      for (const float weight : across.weights(x)) {
        for (std::size_t row = 0; row < lanes; ++row) sums[row] += (*next)[row] * weight;
        ++next;
      }
      const auto levels = std::bit_cast<std::array<float, 4 * lanes>>(sums);
      std::array<std::uint8_t, 4 * lanes> bytes;
      for (std::size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = static_cast<std::uint8_t>(std::clamp<std::int16_t>(static_cast<std::int16_t>(levels[i]), 0, 255));
      for (std::size_t row = 0; row < rows; ++row) std::memcpy(&out[row * size.width + x], &bytes[4 * row], 4);
    }
  }
  return result;
}

Pixels sampled(const Pixels& source, const PixelBox& window, PixelSize size) {
  const auto nearest_to = [](std::size_t pixel, std::size_t wanted, double start, double length,
                             std::size_t available) {
    const double place = start + (static_cast<double>(pixel) + 0.5) * length / static_cast<double>(wanted);
    return std::min(static_cast<std::size_t>(std::max(place, 0.0)), available - 1);
  };
  std::vector<std::size_t> columns(size.width);
  for (std::size_t x = 0; x < size.width; ++x)
    columns[x] = nearest_to(x, size.width, window.x, window.width, source.size().width);
  Pixels result(size);
  for (std::size_t y = 0; y < size.height; ++y) {
    const auto row = source.row(nearest_to(y, size.height, window.y, window.height, source.size().height));
    std::transform(columns.begin(), columns.end(), result.row(y).begin(), [&](std::size_t x) { return row[x]; });
  }
  return result;
}

}  // namespace deckle
