#pragma once

#include "scene/text.hpp"

namespace deckle {

/// How long a text of this height may be on such a circle before it meets itself; 0 if it would reach the centre.
double arc_length(const TextBlock& straight, double radius);

/// Bends text that is centred on x = 0 around a circle, whose radius reaches to the outer edge of its lines. With a
/// positive radius it stands on top of the circle, and with a negative one inside the bottom. The block that results
/// starts at the origin. Nothing if the text would meet itself, or the circle's centre.
std::optional<TextBlock> on_arc(const TextBlock& straight, double radius);

}  // namespace deckle
