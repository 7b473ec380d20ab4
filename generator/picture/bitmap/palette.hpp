#pragma once

#include <optional>
#include <vector>

#include "picture/pixels.hpp"

namespace deckle {

/// Pixels as their places in a list of at most 256 of their own colours.
struct Paletted {
  std::vector<std::uint32_t> colors;
  std::vector<std::uint8_t> places;
};

/// A colour that covers 100 pixels is kept exactly. A rarer one, as on a smoothed edge, may give way to another that is
/// within 3 levels in each channel. Nothing if there are too many colours even so.
std::optional<Paletted> paletted(const Pixels& pixels);

}  // namespace deckle
