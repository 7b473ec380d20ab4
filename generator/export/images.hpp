#pragma once

#include "export/catalog.hpp"

namespace deckle {

/// A file for each distinct face, and manifest.json with the quantities.
ExportPlan plan_png_export(const Catalog& catalog, double dpi, const Location& dpi_at, double bleed);

enum class PrintService { the_game_crafter, make_playing_cards };

/// The same, at the service's exact pixel sizes. A size or shape that it does not make is an Error.
ExportPlan plan_service_export(const Catalog& catalog, PrintService service);

}  // namespace deckle
