#pragma once

#include "layout/rulebook/rulebook.hpp"
#include "project/face_layout.hpp"

namespace deckle {

/// What A4 and Letter have in common.
inline constexpr Size rules_page_size{210, 279.4};

/// The deck's rules and its other documents, through preflight. One that has an error has no pages.
std::vector<Document> lay_out_documents(const Project& project, FaceLayout& layout, Diagnostics& problems);

}  // namespace deckle
