#include "render/sheets/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "print/grid.hpp"
#include "print/marks.hpp"
#include "render/sheets/labels.hpp"
#include "scene/bounds.hpp"

namespace deckle {
namespace {

constexpr Size least_paper{140, 140};
/// From the centre of the page to each scale, and from a scale's zero to its ends.
constexpr double scale_distance = 18;
constexpr int scale_reach = 10;
constexpr double line_height = 5;
constexpr double text_width = 124;

void add_lines(Sheet& sheet, double top, const std::string& title, const Names& lines, Typesetter& typesetter) {
  Box line{(sheet.size.width - text_width) / 2, top, text_width, line_height};
  sheet.overlay.push_back(make_label(typesetter, title, line, 14));
  line.y += 2;
  for (const std::string& text : lines) {
    line.y += line_height;
    sheet.overlay.push_back(make_label(typesetter, text, line, 9));
  }
}

/// Ticks every half millimetre, growing in the direction `along`, with their numbers on the side `outwards`.
void add_scale(Sheet& sheet, const std::string& name, Point zero, Point along, Point outwards, Typesetter& typesetter) {
  for (int half = -2 * scale_reach; half <= 2 * scale_reach; ++half) {
    const Point foot = zero + along * (half / 2.0);
    sheet.overlay.push_back(make_hairline(straight_line(foot, foot + outwards * (half % 10 == 0  ? 5
                                                                                 : half % 2 == 0 ? 3.2
                                                                                                 : 1.6))));
    if (half % 10 != 0) continue;
    sheet.overlay.push_back(make_label(typesetter, std::to_string(half / 2), Box::around(foot + outwards * 8, {8, 4}),
                                       7, TextAlign::center));
  }
  sheet.overlay.push_back(make_label(
      typesetter, name, Box::around(zero + along * (scale_reach + 5) + outwards * 3, {8, 6}), 13, TextAlign::center));
}

}  // namespace

std::vector<Sheet> calibration_sheets(const PrintSettings& settings, const Location& paper_at, ChoiceNames names,
                                      Typesetter& typesetter) {
  const Box page = Box::of(settings.paper);
  if (!page.contains(Box::of(least_paper))) {
    throw Error(paper_at, "the calibration page needs at least " + to_string(least_paper), "use A5 or larger");
  }
  const Point center = page.center();
  const Transform behind = turn_over(settings.paper, settings.flip);
  const std::string flip = name_of(settings.flip, flip_edge_names);
  const std::string other_flip = settings.flip == FlipEdge::long_edge ? "short" : "long";
  const double upper_text = center.y - std::min(center.y - 7, 85.0);
  const Box dot = Box::around(center + Point{-45, -18}, {5, 5});

  Sheet front{settings.paper};
  constexpr double arm = scale_distance + 5;
  for (const Point way : {Point{arm, 0}, Point{0, arm}}) {
    front.overlay.push_back({Shape{straight_line(center - way, center + way), {}, Stroke{black, 0.3}}});
  }
  front.overlay.push_back({Shape{Path::ellipse(dot), black}});
  add_lines(front, upper_text, "Duplex calibration: front",
            {fmt::format("Print both pages on one sheet, at actual size, flipped on the {} edge.", flip),
             "Use the tray and the settings that you will use for your cards.",
             "Then turn the sheet over, and hold it up to the light."},
            typesetter);

  Sheet back{settings.paper};
  add_scale(back, "X", center + Point{0, -scale_distance}, {1, 0}, {0, -1}, typesetter);
  add_scale(back, "Y", center + Point{scale_distance, 0}, {0, 1}, {1, 0}, typesetter);
  back.overlay.push_back(make_hairline(Path::ellipse(behind.bounds(dot).grown(5))));
  Names steps{fmt::format("1. The front's dot should be in the ring. If it is far away, use {} {}.",
                          names(Choice::flip), other_flip),
              "2. Read where the front's cross passes each scale, in millimetres.",
              fmt::format("3. Pass the two numbers to 'deckle build' as {} X,Y.", names(Choice::back_offset))};
  const Point offset = settings.back_offset;
  if (offset != Point{}) {
    steps.push_back(fmt::format("This page is already moved by {},{}: add that to what you read.",
                                format_rounded(offset.x), format_rounded(offset.y)));
  }
  // The back's text keeps clear of the front's, which shows through.
  add_lines(back, behind.yy < 0 ? upper_text : center.y + arm + 10, "Duplex calibration: back", steps, typesetter);
  transform_all(back.overlay, Transform::translation(offset));
  return {front, back};
}

}  // namespace deckle
