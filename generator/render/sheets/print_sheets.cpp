#include "render/sheets/print_sheets.hpp"

#include <algorithm>

#include "print/marks.hpp"
#include "print/split.hpp"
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

/// Its words, and at the right a map of the whole in which it is filled in.
void add_part_label(Sheet& sheet, const PartLabel& part, const std::array<std::string, 2>& words,
                    Typesetter& typesetter) {
  constexpr double least_named = 2.4;
  const Box& room = part.room;
  const double scale = std::min(room.height / part.whole.height, room.width / 5 / part.whole.width);
  const Size cell{part.whole.width * scale / static_cast<double>(part.columns),
                  part.whole.height * scale / static_cast<double>(part.rows)};
  const double left = room.right() - part.whole.width * scale - mark_width;
  const auto box_of = [&](std::size_t column, std::size_t row) {
    return Box{left + static_cast<double>(column) * cell.width, room.y + static_cast<double>(row) * cell.height,
               cell.width, cell.height};
  };
  sheet.overlay.push_back({Shape{Path::rectangle(box_of(part.column, part.row)), black}});
  Path lines;
  for (std::size_t row = 0; row < part.rows; ++row) {
    for (std::size_t column = 0; column < part.columns; ++column) {
      lines.append(Path::rectangle(box_of(column, row)));
      if (cell.height < least_named || cell.width < 1.3 * least_named) continue;
      sheet.overlay.push_back(make_label(typesetter, part_name(column, row), box_of(column, row), 5.5,
                                         TextAlign::center, column == part.column && row == part.row ? white : black));
    }
  }
  sheet.overlay.push_back(make_hairline(lines));
  const Box line{room.x, room.y + 0.5, left - 2 - room.x, room.height / 2};
  sheet.overlay.push_back(make_label(typesetter, words[0], line, 11));
  sheet.overlay.push_back(
      make_label(typesetter, words[1], Transform::translation({0, line.height - 0.5}).bounds(line), 7.5));
}

}  // namespace

void add_footer(Sheet& sheet, const Strip& strip, const std::string& caption, const FooterWords& words,
                Typesetter& typesetter, const std::string& note) {
  constexpr double letter_width = 1.1;
  constexpr int tick_every = 10;
  const int length = strip.size.width >= 130 ? 50 : 20;
  const double start = strip.size.width - length - mark_width;
  const double height = strip.size.height;
  const double base = height - 0.5;
  Path ruler = straight_line({start, base}, {start + length, base});
  for (int mm = 0; mm <= length; mm += tick_every) {
    ruler.append(straight_line({start + mm, base}, {start + mm, mm % length == 0 ? 0.3 : 1.2}));
  }
  const double legend_width = std::min(start - 1.5, 27 + letter_width * static_cast<double>(note.size()));
  const double legend_start = start - 1.5 - legend_width;
  for (Item item : {make_label(typesetter, caption, {0, 0, std::max(0.0, legend_start - 2), height}, footer_points),
                    make_label(typesetter, (note.empty() ? "" : note + " · ") + words.legend(length),
                               {legend_start, 0, legend_width, height}, footer_points, TextAlign::right),
                    make_hairline(ruler)}) {
    item.transform = strip.transform * item.transform;
    sheet.overlay.push_back(std::move(item));
  }
}

std::vector<Sheet> print_sheets(const std::vector<Page>& pages,
                                const std::function<const Scene*(const PagePlacement&)>& scene_of,
                                const FooterWords& words, Typesetter& typesetter) {
  std::vector<Sheet> sheets;
  for (const Page& page : pages) {
    Sheet& sheet = sheets.emplace_back(Sheet{page.size});
    for (const PagePlacement& placement : page.placements) {
      sheet.faces.push_back({scene_of(placement), placement.transform, placement.bleed});
      sheet.faces.back().window = placement.window;
    }
    if (!page.halos.empty())
      sheet.overlay.push_back({Shape{joined(page.halos), std::nullopt, Stroke{white, page.halo_width}}});
    if (!page.marks.empty()) sheet.overlay.push_back(make_hairline(joined(page.marks)));
    if (page.fold) sheet.overlay.push_back(make_hairline(*page.fold, {3, 1.5}));
    if (page.footer) add_footer(sheet, *page.footer, words.caption(page), words, typesetter, words.for_machine(page));
    if (page.registration) sheet.overlay.push_back({Shape{page.registration->ink(), black}});
    if (page.part) add_part_label(sheet, *page.part, words.part(page), typesetter);
    sheet.trim_box = page.trim_box;
    sheet.bleed_box = page.bleed_box;
  }
  return sheets;
}

}  // namespace deckle
