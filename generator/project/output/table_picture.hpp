#pragma once

#include <string>

#include "playtest/game.hpp"
#include "project/project.hpp"

namespace deckle {

/// A PNG of the project's own cards, lying as placed. Warnings go to `problems`; errors are thrown.
std::string table_picture(const Project& project, const Placements& placements, Diagnostics& problems);

}  // namespace deckle
