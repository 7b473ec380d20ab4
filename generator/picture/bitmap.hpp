#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "scene/art.hpp"

namespace deckle {

/// PNG or JPEG, if the bytes start as one.
std::optional<Art::Format> bitmap_format(std::string_view bytes);

bool has_too_many_pixels(Size size);
/// Throws for a picture that has.
void check_pixel_count(Size size);

/// Fills in the extent and orientation of a PNG or JPEG, or throws an Error that says what is wrong with it.
void inspect_bitmap(Art& art, std::string_view bytes);

/// Decodes into `pixels`, which has one premultiplied 0xAARRGGBB for each stored pixel.
void decode_bitmap(const Art& art, std::string_view bytes, std::span<std::uint32_t> pixels);

}  // namespace deckle
