#include "picture/bitmap/resample.hpp"

#include <algorithm>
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

/// A pixel's four channels, which GCC and Clang keep in one register.
using Channels = float __attribute__((vector_size(4 * sizeof(float))));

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
  std::vector<float> column_sums(4 * (across.end() - left));
  std::vector<float> row_sums(4 * size.width);
  for (std::size_t y = 0; y < size.height; ++y) {
    std::fill(column_sums.begin(), column_sums.end(), 0);
    std::size_t source_y = down.first(y);
    for (const float weight : down.weights(y)) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(source.row(source_y++).data() + left);
      float* sums = column_sums.data();
      for (std::size_t i = 0, count = column_sums.size(); i < count; ++i)
        sums[i] += weight * static_cast<float>(bytes[i]);
    }
    for (std::size_t x = 0; x < size.width; ++x) {
      const float* next = &column_sums[4 * (across.first(x) - left)];
      Channels sum{0.5, 0.5, 0.5, 0.5};
      for (const float weight : across.weights(x)) {
        Channels channels;
        std::memcpy(&channels, next, sizeof channels);
        sum += channels * weight;
        next += 4;
      }
      std::memcpy(&row_sums[4 * x], &sum, sizeof sum);
    }
    auto* bytes = reinterpret_cast<std::uint8_t*>(result.row(y).data());
    const float* sums = row_sums.data();
    for (std::size_t i = 0, count = row_sums.size(); i < count; ++i) {
      bytes[i] = static_cast<std::uint8_t>(std::clamp<std::int16_t>(static_cast<std::int16_t>(sums[i]), 0, 255));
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
