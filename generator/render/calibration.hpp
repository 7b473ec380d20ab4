#pragma once

#include "layout/typesetter.hpp"
#include "print/settings.hpp"
#include "render/sheet.hpp"

namespace deckle {

/// The two sides of a sheet that measures how far a printer's backs drift from its fronts.
std::vector<Sheet> calibration_sheets(const PrintSettings& settings, Typesetter& typesetter);

}  // namespace deckle
