#pragma once

#include "layout/rulebook/rulebook.hpp"
#include "project/face_layout.hpp"

namespace deckle {

/// What A4 and Letter have in common.
inline constexpr Size rules_page_size{210, 279.4};

/// The deck's rules page or rulebook, through preflight. It has no pages if the deck has none, or they have an error.
Rulebook lay_out_rules(const Project& project, FaceLayout& layout, Diagnostics& problems);

}  // namespace deckle
