#pragma once

#include "picture/bitmap/mask.hpp"

namespace deckle {

/// The side of the squares in which a JPEG stores each of its channels.
inline constexpr std::size_t jpeg_block = 8;
inline constexpr std::size_t jpeg_block_samples = jpeg_block * jpeg_block;

/// Does fill_hidden() within one block, whose `frequencies` are in units of `steps`.
void fill_hidden_samples(std::span<std::int16_t, jpeg_block_samples> frequencies,
                         std::span<const std::uint16_t, jpeg_block_samples> steps, const PixelMask& mask);

}  // namespace deckle
