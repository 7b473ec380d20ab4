#pragma once

#include "export/catalog.hpp"

namespace deckle {

struct TabletopOptions {
  std::string title;
  /// Starts every file's name.
  std::string stem;
  /// Where the images will be found; their names are added to it.
  std::string url_base;
  /// An upper bound: sheets stay within 4096 pixels.
  double dpi = 300;
};

/// Sheets of cards and a saved object for Tabletop Simulator, with a pile for each size and shape.
ExportPlan plan_tabletop_export(const Catalog& catalog, const TabletopOptions& options);

std::string file_url(const std::filesystem::path& path);

}  // namespace deckle
