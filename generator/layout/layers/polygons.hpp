#pragma once

#include "core/path.hpp"

namespace deckle {

/// The largest regular polygon that fits, centred. A corner points up; or, as on a hexagonal card, to each side, if
/// there is an even number and the box is wider than tall.
Path polygon_in(const Box& box, std::size_t sides);

/// A convex polygon whose corners are arcs of this radius, or of the largest that there is room for.
Path with_round_corners(const Path& polygon, double radius);

}  // namespace deckle
