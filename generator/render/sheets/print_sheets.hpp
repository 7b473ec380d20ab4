#pragma once

#include <functional>

#include "print/page.hpp"
#include "render/sheets/sheet.hpp"
#include "text/typesetter.hpp"

namespace deckle {

/// Fills imposed pages with scenes, marks and footers. `caption` ("Pyrrameds, seed 1") starts each footer.
std::vector<Sheet> print_sheets(const std::vector<Page>& pages,
                                const std::function<const Scene*(const PagePlacement&)>& scene_of,
                                const std::string& caption, Typesetter& typesetter);

}  // namespace deckle
