#include "render/sheets/box_sheets.hpp"

#include <fmt/format.h>

#include <cmath>

#include "print/marks.hpp"
#include "render/sheets/labels.hpp"

namespace deckle {

std::vector<PlacedNet> place_nets(const BoxSize& box, const PrintSettings& settings, const Location& where) {
  const Box room = settings.printable();
  Size needed;
  for (const bool in_two : {false, true}) {
    std::vector<Net> nets = box_nets(box, in_two);
    // Both parts are the same size. The art bleeds past the right edge alone.
    needed = {nets.front().size.width + net_bleed, nets.front().size.height + mark_width};
    for (const double turn : {0, 90}) {
      const Transform transform = Transform::centring(needed, room.center(), turn);
      if (!room.contains(transform.bounds(Box::of(needed)))) continue;
      return mapped(nets, [&](Net& net) { return PlacedNet{std::move(net), transform}; });
    }
  }
  throw Error(where,
              fmt::format("even in two parts, the box needs {:.0f}x{:.0f} mm, and the paper is {}",
                          std::ceil(needed.width), std::ceil(needed.height), settings.paper_text()),
              {"use larger ", Choice::paper, ", or choose fewer or smaller pieces with ", Choice::only});
}

std::vector<Sheet> box_sheets(const std::vector<PlacedNet>& nets, const std::vector<Scene>& panels,
                              const PrintSettings& settings, const FooterWords& words, const std::string& glue,
                              Typesetter& typesetter) {
  constexpr Color glue_gray{0.88, 0.88, 0.88};
  std::vector<Sheet> sheets;
  for (const auto& [net, to_page] : nets) {
    Sheet& sheet = sheets.emplace_back(Sheet{settings.paper});
    const auto add = [&, &to_page = to_page](Item item) {
      item.transform = to_page * item.transform;
      sheet.overlay.push_back(std::move(item));
    };
    for (const Net::PlacedPanel& panel : net.panels) {
      sheet.faces.push_back({&panels.at(static_cast<std::size_t>(panel.panel)), to_page * panel.transform, net_bleed,
                             Path::rectangle(panel.painted)});
    }
    for (const Box& tab : net.glue_tabs) {
      const Box sticky{tab.x + 1, tab.y + 1, tab.width - net_bleed - 2, tab.height - 2};
      if (sticky.width < 3) continue;
      add({Shape{Path::rectangle(sticky, 1), glue_gray}});
      Item label =
          make_label(typesetter, glue, Box::around(sticky.center(), sticky.size().turned()), 7, TextAlign::center);
      label.transform = Transform::rotation(-90).about(sticky.center()) * label.transform;
      add(std::move(label));
    }
    Path folds;
    for (const auto& [from, to] : net.folds) folds.append(straight_line(from, to));
    // White beside the black shows each line on any art.
    const std::vector<double> dashes{1.5, 2.5};
    add({Shape{folds, std::nullopt, Stroke{white, 2.4 * mark_width, {}, {}, dashes}}});
    add({Shape{net.cuts, std::nullopt, Stroke{white, 2.4 * mark_width}}});
    add(make_hairline(folds, dashes));
    add(make_hairline(net.cuts));
    if (const auto strip =
            plan_footer(settings.printable(), to_page.bounds(Box::of(net.size).grown(net_bleed))).strip) {
      add_footer(sheet, *strip, words.caption({settings.paper, sheets.size()}), words, typesetter);
    }
  }
  return sheets;
}

}  // namespace deckle
