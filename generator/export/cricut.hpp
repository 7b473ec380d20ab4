#pragma once

#include "export/catalog.hpp"

namespace deckle {

/// Sheets for Print Then Cut, as pictures that are clear outside the pieces. Design Space adds its own marks and bleed.
/// The name of each says how wide to make it there. A piece that does not fit is an Error.
ExportPlan plan_cricut_export(const std::vector<ExportCard>& cards, const Located<double>& dpi);

}  // namespace deckle
