#include "picture/bitmap/jpeg_block.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace deckle {
namespace {

using Block = std::array<double, jpeg_block_samples>;

/// The matrix of the discrete cosine transform, or of its inverse.
Block cosines(bool is_inverse) {
  Block matrix{};
  for (std::size_t wave = 0; wave < jpeg_block; ++wave) {
    for (std::size_t x = 0; x < jpeg_block; ++x) {
      const double angle = static_cast<double>((2 * x + 1) * wave) * std::numbers::pi / (2 * jpeg_block);
      matrix[is_inverse ? x * jpeg_block + wave : wave * jpeg_block + x] =
          std::cos(angle) * std::sqrt((wave == 0 ? 1.0 : 2.0) / jpeg_block);
    }
  }
  return matrix;
}

/// Along the rows, and then down the columns.
Block transformed(Block block, const Block& matrix) {
  for (int pass = 0; pass < 2; ++pass) {
    Block turned{};
    for (std::size_t to = 0; to < turned.size(); ++to) {
      for (std::size_t x = 0; x < jpeg_block; ++x)
        turned[to] += matrix[to / jpeg_block * jpeg_block + x] * block[to % jpeg_block * jpeg_block + x];
    }
    block = turned;
  }
  return block;
}

}  // namespace

void fill_hidden_samples(std::span<std::int16_t, jpeg_block_samples> frequencies,
                         std::span<const std::uint16_t, jpeg_block_samples> steps, const PixelMask& mask) {
  // What the format's codes can hold.
  constexpr double most = 1023;
  static const Block forward = cosines(false);
  static const Block inverse = cosines(true);
  const auto step = [&](std::size_t i) { return std::max<double>(steps[i], 1); };
  Block block{};
  for (std::size_t i = 0; i < block.size(); ++i) block[i] = frequencies[i] * step(i);
  block = transformed(block, inverse);
  fill_hidden(mask, [&](std::size_t from, std::size_t to) { block[to] = block[from]; });
  block = transformed(block, forward);
  for (std::size_t i = 0; i < block.size(); ++i)
    frequencies[i] = static_cast<std::int16_t>(std::clamp(std::round(block[i] / step(i)), -most, most));
}

}  // namespace deckle
