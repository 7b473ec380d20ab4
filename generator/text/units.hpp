#pragma once

#include <pango/pango.h>

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"

namespace deckle {

/// In Pango's units. All text is shaped at this one size and scaled afterwards, so each face is loaded once.
inline constexpr double units_per_em = 32 * PANGO_SCALE;

inline int to_units(double ems) { return static_cast<int>(std::lround(std::clamp(ems * units_per_em, -1e9, 1e9))); }
inline double to_ems(int units) { return units / units_per_em; }
inline Box to_ems(const PangoRectangle& box) {
  return {to_ems(box.x), to_ems(box.y), to_ems(box.width), to_ems(box.height)};
}

}  // namespace deckle
