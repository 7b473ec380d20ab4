#include "render/sheets/print_sheets.hpp"

#include "render/sheets/labels.hpp"

namespace deckle {
namespace {

constexpr double footer_points = 6.5;

/// As one shape, lines are stored once for all the pages that share them.
Path joined(const std::vector<Path>& lines) {
  Path all;
  for (const Path& line : lines) all.append(line);
  return all;
}

/// The caption at the left, and at the right a ruler that shows whether the printer scaled the page.
void add_footer(Sheet& sheet, const Strip& strip, const std::string& caption, const FooterWords& words,
                Typesetter& typesetter) {
  constexpr double legend_width = 27;
  constexpr int tick_every = 10;
  const int length = strip.size.width >= 130 ? 50 : 20;
  const double start = strip.size.width - length - mark_width;
  const double height = strip.size.height;
  const double base = height - 0.5;
  Path ruler;
  ruler.move_to({start, base});
  ruler.line_to({start + length, base});
  for (int mm = 0; mm <= length; mm += tick_every) {
    ruler.move_to({start + mm, base});
    ruler.line_to({start + mm, mm % length == 0 ? 0.3 : 1.2});
  }
  const double legend_start = start - 1.5 - legend_width;
  for (Item item : {make_label(typesetter, caption, {0, 0, legend_start - 2, height}, footer_points),
                    make_label(typesetter, words.legend(length), {legend_start, 0, legend_width, height}, footer_points,
                               TextAlign::right),
                    make_hairline(ruler)}) {
    item.transform = strip.transform * item.transform;
    sheet.overlay.push_back(std::move(item));
  }
}

}  // namespace

std::vector<Sheet> print_sheets(const std::vector<Page>& pages,
                                const std::function<const Scene*(const PagePlacement&)>& scene_of,
                                const FooterWords& words, Typesetter& typesetter) {
  std::vector<Sheet> sheets;
  for (const Page& page : pages) {
    Sheet& sheet = sheets.emplace_back(Sheet{page.size});
    for (const PagePlacement& placement : page.placements) {
      sheet.faces.push_back({scene_of(placement), placement.transform, page.bleed});
    }
    if (!page.halos.empty())
      sheet.overlay.push_back({Shape{joined(page.halos), std::nullopt, Stroke{white, page.halo_width}}});
    if (!page.marks.empty()) sheet.overlay.push_back(make_hairline(joined(page.marks)));
    if (page.fold) sheet.overlay.push_back(make_hairline(*page.fold, {3, 1.5}));
    if (page.footer) add_footer(sheet, *page.footer, words.caption(page), words, typesetter);
    sheet.trim_box = page.trim_box;
    if (page.trim_box) sheet.bleed_box = page.trim_box->grown(page.bleed);
  }
  return sheets;
}

}  // namespace deckle
