#pragma once

#include "app/cli/command.hpp"
#include "project/output/export.hpp"

namespace deckle {

/// Throws for a flag that the target does not take.
ExportOptions read_export_options(const Arguments& arguments);

}  // namespace deckle
