#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace deckle {

/// A PNG file of premultiplied 0xAARRGGBB, row by row. It is made with ISA-L, because Cairo's own writer is slow.
std::string encode_png(std::span<const std::uint32_t> pixels, std::size_t width, bool is_opaque, double dpi);

}  // namespace deckle
