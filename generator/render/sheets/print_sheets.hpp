#pragma once

#include <functional>

#include "print/page.hpp"
#include "render/sheets/sheet.hpp"
#include "text/typesetter.hpp"

namespace deckle {

struct FooterWords {
  std::function<std::string(const Page&)> caption;
  /// Before a ruler of so many millimetres.
  std::function<std::string(int)> legend;
};

/// Fills imposed pages with scenes, marks and footers.
std::vector<Sheet> print_sheets(const std::vector<Page>& pages,
                                const std::function<const Scene*(const PagePlacement&)>& scene_of,
                                const FooterWords& words, Typesetter& typesetter);

}  // namespace deckle
