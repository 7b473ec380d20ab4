#pragma once

#include "print/settings.hpp"
#include "render/sheets/sheet.hpp"
#include "text/typesetter.hpp"

namespace deckle {

/// The two sides of a sheet that measures how far a printer's backs drift from its fronts.
std::vector<Sheet> calibration_sheets(const PrintSettings& settings, const Location& paper_at, ChoiceNames names,
                                      Typesetter& typesetter);

}  // namespace deckle
