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
  /// For a part of a split piece: what it is, and how to join it.
  std::function<std::array<std::string, 2>(const Page&)> part{};
  /// What a cutting machine needs for the page. It is never shortened.
  std::function<std::string(const Page&)> for_machine{};
};

/// The caption at the left, and at the right a ruler that shows whether the printer scaled the page.
void add_footer(Sheet& sheet, const Strip& strip, const std::string& caption, const FooterWords& words,
                Typesetter& typesetter, const std::string& note = "");

/// Fills imposed pages with scenes, marks and footers.
std::vector<Sheet> print_sheets(const std::vector<Page>& pages,
                                const std::function<const Scene*(const PagePlacement&)>& scene_of,
                                const FooterWords& words, Typesetter& typesetter);

}  // namespace deckle
