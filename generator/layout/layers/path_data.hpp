#pragma once

#include <string_view>

#include "core/path.hpp"
#include "core/source.hpp"

namespace deckle {

/// Parses SVG path data, with all of its commands. Anything malformed is an Error at `where`.
Path parse_path_data(std::string_view data, const Location& where);

}  // namespace deckle
