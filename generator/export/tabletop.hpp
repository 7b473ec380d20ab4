#pragma once

#include <filesystem>

#include "export/catalog.hpp"

namespace deckle {

struct TabletopOptions {
  std::string title;
  /// Starts every file's name.
  std::string stem;
  /// Where the images will be found; their names are added to it.
  std::string url_base;
  /// An upper bound: images stay within 4096 pixels.
  double dpi = 300;
};

/// A saved object for Tabletop Simulator, its thumbnail and its images: a deck for each pile of cards, and a
/// tile for each token and board.
ExportPlan plan_tabletop_export(const Catalog& catalog, const TabletopOptions& options);

/// As the game writes them, with nothing escaped.
std::string file_url(const std::filesystem::path& path);

}  // namespace deckle
