#include "print/split.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "print/marks.hpp"

namespace deckle {
namespace {

/// On each side of the art, for crosses and crop marks.
constexpr double mark_room = 4;
constexpr double label_height = 11;
/// Art runs on past a join that is cut, so that a crooked cut shows no paper.
constexpr double spill = 0.5;

double parts_along(double length, double room) {
  if (length <= room + tolerance_mm) return 1;
  return room > part_overlap ? std::ceil((length - part_overlap) / (room - part_overlap) - tolerance_mm) : HUGE_VAL;
}

/// Where one part of a split piece lies, along one direction of the page.
struct PartExtent {
  /// What is printed.
  double from;
  double to;
  /// Where it meets its neighbours, and where the piece's trim crosses it.
  std::vector<double> joins{};
  std::vector<double> trims{};
  /// From the whole piece to the page.
  double shift = 0;
};

/// All parts are equally long, so that none is a sliver. The piece starts at 0, and its trim is `inset` from each end.
PartExtent extent_of(std::size_t part, std::size_t parts, double length, double inset, double page_middle) {
  const double step = (length - part_overlap) / static_cast<double>(parts);
  const double start = page_middle - (step + part_overlap) / 2;
  PartExtent extent{part > 0 ? start - spill : start, start + step + part_overlap};
  extent.shift = start - static_cast<double>(part) * step;
  if (part > 0) extent.joins.push_back(start);
  if (part + 1 < parts) extent.joins.push_back(start + step);
  if (part == 0) extent.trims.push_back(start + inset);
  if (part + 1 == parts) extent.trims.push_back(extent.to - inset);
  return extent;
}

/// The marks of the lines that cross `across` and run the length of `along`. `at` makes a point of those two.
template <typename At>
void add_marks(Page& page, const PartExtent& across, const PartExtent& along, bool has_crop_marks, const At& at) {
  constexpr double arm = 1.5;
  for (const double middle : {along.from - 0.4 - arm, along.to + 0.4 + arm}) {
    const auto add_tick = [&](double place) {
      page.marks.push_back(straight_line(at(place, middle - arm), at(place, middle + arm)));
    };
    for (const double join : across.joins) {
      add_tick(join);
      page.marks.push_back(straight_line(at(join - arm, middle), at(join + arm, middle)));
    }
    if (has_crop_marks) std::ranges::for_each(across.trims, add_tick);
  }
}

/// What lies within `window` of a closed outline.
Path part_within(const Path& outline, const Box& window) {
  constexpr double step = 0.5;
  Path inside;
  bool is_drawing = false;
  const std::vector<Point> corners = outline.flattened().front();
  for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
    const Point along = corners[i + 1] - corners[i];
    const double steps = std::max(1.0, std::ceil(along.length() / step));
    for (int taken = 0; taken <= steps; ++taken) {
      const Point point = corners[i] + along * (taken / steps);
      const bool was_drawing = std::exchange(is_drawing, window.contains(Box::between(point, point)));
      if (is_drawing) was_drawing ? inside.line_to(point) : inside.move_to(point);
    }
  }
  return inside;
}

}  // namespace

std::vector<Page> split_pages(std::size_t card, Side side, const PrintedCut& piece, const Location& size_at,
                              const PrintSettings& settings) {
  const Cut& cut = piece.cut;
  const Box printable = printable_on_both_sides(settings);
  const Box room =
      Box{printable.x, printable.y, printable.width, printable.height - label_height - footer_room}.grown(-mark_room);
  const Box upright = cut.bounds(piece.bleed);
  const auto sheets_for = [&](Size size) {
    return parts_along(size.width, room.width) * parts_along(size.height, room.height);
  };
  const Transform turn = Transform::rotation(sheets_for(upright.size().turned()) < sheets_for(upright.size()) ? 90 : 0);
  const Box whole = turn.bounds(upright);
  if (sheets_for(whole.size()) > limits::split_sheets) {
    throw Error(size_at,
                fmt::format("a piece of {} would take more than {} sheets", to_string(cut.size), limits::split_sheets),
                {"use larger ", Choice::paper, ", or less ", Choice::margin});
  }
  const auto columns = static_cast<std::size_t>(parts_along(whole.width, room.width));
  const auto rows = static_cast<std::size_t>(parts_along(whole.height, room.height));
  const bool has_guide = settings.marks != Marks::none;
  const bool is_rect = cut.shape == CardShape::rect;
  const double inset = std::max(0.0, piece.bleed - mark_width / 2);

  std::vector<Page> pages;
  for (std::size_t part = 0; part < columns * rows; ++part) {
    const PartExtent x = extent_of(part % columns, columns, whole.width, inset, room.center().x);
    const PartExtent y = extent_of(part / columns, rows, whole.height, inset, room.center().y);
    const Transform to_page = Transform::translation(Point{x.shift, y.shift} - whole.corner()) * turn;
    const Box window = Box::between({x.from, y.from}, {x.to, y.to});
    Page& page = pages.emplace_back(
        Page{settings.paper,
             0,
             Side::front,
             {{card, side, to_page, piece.bleed, Path::rectangle(to_page.inverse().bounds(window))}}});
    add_marks(page, x, y, has_guide && is_rect, [](double across, double along) { return Point{across, along}; });
    add_marks(page, y, x, has_guide && is_rect, [](double across, double along) { return Point{along, across}; });
    if (has_guide && !cut.is_box()) {
      page.marks.push_back(part_within(cut.outline(mark_width / 2).transformed(to_page), window.grown(mark_width)));
    }
    const Box label{printable.x, room.bottom() + mark_room, printable.width, label_height - 1.1};
    page.part = {part % columns, part / columns, columns, rows, whole.size(), label};
    page.footer =
        plan_footer(printable, {printable.x, printable.y, printable.width, label.bottom() - printable.y}).strip;
  }
  return pages;
}

std::string part_name(std::size_t column, std::size_t row) { return column_letters(column) + std::to_string(row + 1); }

}  // namespace deckle
