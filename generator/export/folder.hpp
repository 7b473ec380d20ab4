#pragma once

#include "export/catalog.hpp"
#include "platform/files.hpp"

namespace deckle {

/// The images in an export's folder that this export did not write, by name.
struct Leftovers {
  /// The last export listed them.
  Names removed;
  Names kept;
};

/// Draws the images on all cores, and removes those that the folder's last manifest lists and the plan does not. Either
/// all of that happens or none.
Leftovers write_export(const ExportPlan& plan, const Pictures& pictures, const Target& folder, const Files& files,
                       Output& output, const Progress& progress);

}  // namespace deckle
