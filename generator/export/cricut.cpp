#include "export/cricut.hpp"

#include <fmt/format.h>

#include "print/impose.hpp"

namespace deckle {
namespace {

/// What every machine and version takes.
constexpr Size print_area{6.75 * mm_per_inch, 9.25 * mm_per_inch};
/// Design Space cuts round all that touches, and its bleed needs room too.
constexpr double piece_gap = 3;

/// No larger than its pieces, since Design Space drops a clear border.
Sheet sheet_of(const Page& page, const std::vector<ExportCard>& cards) {
  const Box all = Box::around(mapped(page.placements, [&](const PagePlacement& placed) {
    return cards[placed.card].front->cut.outline().transformed(placed.transform).bounds();
  }));
  Sheet sheet{all.size()};
  sheet.background.alpha = 0;
  for (const PagePlacement& placed : page.placements) {
    const ExportCard& card = cards[placed.card];
    sheet.faces.push_back({placed.side == Side::front ? card.front : card.back,
                           Transform::translation(all.corner() * -1) * placed.transform});
  }
  return sheet;
}

}  // namespace

ExportPlan plan_cricut_export(const std::vector<ExportCard>& cards, const Located<double>& dpi) {
  PrintSettings settings;
  settings.paper = print_area;
  settings.margin = {};
  settings.gap = {piece_gap, piece_gap};
  settings.layout = SheetLayout::duplex;
  settings.marks = Marks::none;
  settings.hexes = Hexes::honeycomb;
  settings.pack = true;
  const auto printable = [&](const ExportCard& card) {
    const Cut& cut = card.front->cut;
    if (plan_grid({cut}, settings).capacity() > 0) return Printable{cut, card.back != nullptr};
    throw Error(card.size_at,
                fmt::format("a piece of {} is larger than the {} that a Cricut prints and cuts", to_string(cut.size),
                            to_string(print_area)),
                {"choose the other pieces with ", Choice::only, ", and print this one with 'deckle build'"});
  };
  const std::vector<Page> pages = impose(mapped(cards, printable), settings);

  std::vector<ImageJob> images;
  List listed;
  const std::size_t digits = std::to_string(pages.back().sheet).size();
  for (const Page& page : pages) {
    if (page.placements.empty()) continue;
    const Sheet sheet = sheet_of(page, cards);
    const bool is_front = page.side == Side::front;
    const std::string file = fmt::format("{}-{:0{}}-{:.3f}in-wide.png", is_front ? "fronts" : "backs", page.sheet,
                                         digits, sheet.size.width / mm_per_inch);
    images.push_back({file, sheet, pixels_for(sheet.size, dpi.value, dpi.where)});
    listed.emplace_back(Map{{is_front ? "front" : "back", Value(file)},
                            {"width", Value(sheet.size.width)},
                            {"height", Value(sheet.size.height)},
                            {"ids", Value(mapped<Value>(page.placements, [&](const PagePlacement& placed) {
                               return cards[placed.card].id;
                             }))}});
  }
  return {std::move(images), "manifest.json",
          json_writer(Value(Map{{"dpi", Value(dpi.value)}, {"sheets", Value(listed)}}), 2)};
}

}  // namespace deckle
