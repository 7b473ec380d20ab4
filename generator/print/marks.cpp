#include "print/marks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace deckle {
namespace {

constexpr double crop_length = 3;
constexpr double crop_gap = 0.5;
constexpr double shortest_mark = 0.3;
/// A shorter crop mark is easily taken for a speck, or lost to a printer's drift.
constexpr double plain_mark = 0.7;
constexpr double cross_arm = 1.25;
/// A wide halo keeps a pixel of its own on a screen. The narrow one is for where it would lie on the next card.
constexpr double wide_halo = 0.4;
constexpr double narrow_halo = 0.2;

struct Interval {
  double low;
  double high;
};

/// Where the cuts of one direction fall. Between cards that do not touch, a mark lies just outside the trim, so none
/// stays on a card. With a `halo_width`, it is where their halos fall instead: beside each cut, and on both sides of a
/// shared one.
std::vector<double> line_positions(double start, double step, double trim, std::size_t cells, double halo_width = 0) {
  const bool is_halo = halo_width > 0;
  const double outside = std::min((step - trim) / 2, mark_width / 2) + (is_halo ? (mark_width + halo_width) / 2 : 0);
  std::vector<double> positions;
  for (std::size_t i = 0; i < cells; ++i) {
    const double edge = start + static_cast<double>(i) * step;
    if (i == 0 || is_halo || step - trim > mark_width + 2 * tolerance_mm) positions.push_back(edge - outside);
    positions.push_back(edge + trim + outside);
  }
  return positions;
}

Interval within(Interval part, Interval area) { return {std::max(part.low, area.low), std::min(part.high, area.high)}; }

/// The stretches of one cut that are inked.
struct InkedParts {
  std::vector<Interval> around;
  std::vector<Interval> on_art;
};

/// `crossings` are the cuts of the other direction.
InkedParts inked_parts(Marks style, Interval block, Interval area, const std::vector<double>& crossings) {
  const auto gap = [](double room) { return std::min(crop_gap, room / 4); };
  const Interval before = within({block.low - crop_gap - crop_length, block.low - gap(block.low - area.low)}, area);
  const Interval after = within({block.high + gap(area.high - block.high), block.high + crop_gap + crop_length}, area);
  if (style == Marks::lines) return {{}, {{before.low, after.high}}};
  InkedParts parts{{before, after}, {}};
  std::erase_if(parts.around, [](const Interval& part) { return part.high - part.low < shortest_mark; });
  if (style == Marks::cross) {
    for (const double crossing : crossings)
      parts.on_art.push_back(within({crossing - cross_arm, crossing + cross_arm}, area));
    return parts;
  }
  if (before.high - before.low < plain_mark) parts.on_art.push_back({block.low, crossings.front() + cross_arm});
  if (after.high - after.low < plain_mark) parts.on_art.push_back({crossings.back() - cross_arm, block.high});
  return parts;
}

/// A cut that runs straight past some hexagons of a sheet of strips. It is measured from `start`, in its `direction`.
struct StripCut {
  Point start;
  Point direction;
  /// To the side away from the cards, where it has all of them on one.
  Point outwards;
  std::vector<double> corners{};

  [[nodiscard]] double place_of(Point point) const { return dot(point - start, direction); }
  [[nodiscard]] Path line(Interval part, double aside = 0) const {
    return straight_line(start + outwards * aside + direction * part.low,
                         start + outwards * aside + direction * part.high);
  }
  [[nodiscard]] Interval inside(const Box& box) const {
    const auto between = [](double low, double high, double from, double step) {
      if (std::abs(step) < tolerance_mm) return Interval{-HUGE_VAL, HUGE_VAL};
      return Interval{((step > 0 ? low : high) - from) / step, ((step > 0 ? high : low) - from) / step};
    };
    return within(between(box.x, box.right(), start.x, direction.x),
                  between(box.y, box.bottom(), start.y, direction.y));
  }
};

/// Whether staggered hexagons lie trim to trim.
bool share_cuts(const CardGrid& grid) {
  return grid.stagger &&
         (grid.stagger->runs_down ? grid.step.height == grid.trim.height : grid.step.width == grid.trim.width);
}

std::vector<StripCut> strip_cuts(const CardGrid& grid, const PrintedCut& card, std::size_t cards) {
  const std::vector<Point> corners = card.cut.corners(share_cuts(grid) ? 0 : mark_width / 2);
  // By the way that they run, and their distance from the page's corner.
  std::map<std::pair<std::size_t, double>, StripCut> cuts;
  for (std::size_t slot = 0; slot < cards; ++slot) {
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
      const Point from = grid.placement(slot).apply(corners[edge]);
      const Point to = grid.placement(slot).apply(corners[(edge + 1) % corners.size()]);
      const Point along = (to - from) * (1 / (to - from).length());
      const Point outwards{along.y, -along.x};
      const double distance = dot(from, outwards) * (edge < 3 ? 1 : -1);
      auto known = cuts.lower_bound({edge % 3, distance - 0.001});
      if (known == cuts.end() || known->first > std::pair(edge % 3, distance + 0.001))
        known = cuts.emplace(std::pair(edge % 3, distance), StripCut{from, along, outwards}).first;
      for (const Point end : {from, to}) known->second.corners.push_back(known->second.place_of(end));
    }
  }
  return mapped(cuts, [](auto& entry) { return std::move(entry.second); });
}

/// With no bleed, a cut has bare paper on one side all the way, and needs no halo.
void add_strip_marks(CutMarks& marks, const CardGrid& grid, const PrintedCut& card, std::size_t cards, Marks style,
                     const Box& area) {
  const Box block = grid.block(cards);
  for (const StripCut& cut : strip_cuts(grid, card, cards)) {
    const Interval past = cut.inside(block);
    const Interval whole =
        within(cut.inside(area), {past.low - crop_gap - crop_length, past.high + crop_gap + crop_length});
    std::vector<Interval> on_art;
    // An end that has no room beyond the block reaches into it, and stays on the cut.
    for (const Interval end :
         {Interval{whole.low, whole.low + crop_length}, Interval{whole.high - crop_length, whole.high}}) {
      const bool is_around = end.high <= past.low || end.low >= past.high;
      if (style != Marks::lines)
        is_around ? marks.around.push_back(cut.line(end)) : on_art.push_back(within(end, whole));
    }
    if (style == Marks::lines) on_art.push_back(whole);
    if (style == Marks::cross) {
      for (const double corner : cut.corners) on_art.push_back(within({corner - cross_arm, corner + cross_arm}, whole));
    }
    for (const Interval part : on_art) {
      marks.on_art.push_back(cut.line(part));
      if (card.bleed + card.outer_bleed > 0) marks.halos.push_back(cut.line(part, (mark_width + marks.halo_width) / 2));
    }
  }
}

/// A line round each card. Where they touch, it lies on the cut, and each has a halo within.
void add_outlines(CutMarks& marks, const CardGrid& grid, const PrintedCut& card, std::size_t cards) {
  const bool is_shared = share_cuts(grid);
  const double beside = (mark_width + marks.halo_width) / 2;
  for (std::size_t slot = 0; slot < cards; ++slot) {
    marks.on_art.push_back(card.cut.outline(is_shared ? 0 : mark_width / 2).transformed(grid.placement(slot)));
    marks.halos.push_back(
        card.cut.outline(is_shared ? -beside : mark_width / 2 + beside).transformed(grid.placement(slot)));
  }
}

/// A line round each rounded corner, in what is cut away.
void add_corner_guides(CutMarks& marks, const CardGrid& grid, const Cut& cut, std::size_t cards) {
  const auto add = [&](std::vector<Path>& lines, double offset) {
    const Path outline = cut.outline(offset);
    Path curves;
    for (std::size_t i = 1; i < outline.segments().size(); ++i) {
      const auto& [verb, points] = outline.segments()[i];
      if (verb != Path::Verb::curve) continue;
      curves.move_to(outline.segments()[i - 1].points[2]);
      curves.curve_to(points[0], points[1], points[2]);
    }
    for (std::size_t slot = 0; slot < cards; ++slot) lines.push_back(curves.transformed(grid.placement(slot)));
  };
  const bool touch = share_cuts(grid) || grid.step.width == grid.trim.width || grid.step.height == grid.trim.height;
  add(marks.on_art, touch ? 0 : mark_width / 2);
  if (!touch && grid.cell != grid.trim) add(marks.halos, mark_width + marks.halo_width / 2);
}

}  // namespace

Path straight_line(Point from, Point to) {
  Path path;
  path.move_to(from);
  path.line_to(to);
  return path;
}

CutMarks cut_marks(const CardGrid& grid, const PrintedCut& card, std::size_t cards, Marks style, const Box& area) {
  CutMarks marks;
  if (style == Marks::none || style == Marks::silhouette) return marks;
  const double between = grid.stagger
                             ? grid.cell.width - grid.trim.width
                             : std::min(grid.step.width - grid.trim.width, grid.step.height - grid.trim.height);
  marks.halo_width = between >= mark_width + wide_halo ? wide_halo : narrow_halo;
  const bool is_in_strips = grid.stagger && grid.stagger->kind == Hexes::strips;
  if (card.cut.shape != CardShape::rect && !is_in_strips) {
    add_outlines(marks, grid, card, cards);
    return marks;
  }
  if (card.cut.corner > 0) add_corner_guides(marks, grid, card.cut, cards);
  if (is_in_strips) {
    add_strip_marks(marks, grid, card, cards, style, area);
    return marks;
  }
  const Box block = grid.block(cards);
  const Point first = grid.trim_box(0).corner();
  const std::size_t columns = std::min(cards, grid.columns);
  const std::size_t rows = (cards + grid.columns - 1) / grid.columns;
  const auto xs = line_positions(first.x, grid.step.width, grid.trim.width, columns);
  const auto ys = line_positions(first.y, grid.step.height, grid.trim.height, rows);
  const auto add = [&](bool runs_down, const InkedParts& parts, const std::vector<double>& cuts,
                       const std::vector<double>& halos) {
    const auto add_to = [&](std::vector<Path>& lines, const std::vector<Interval>& stretches,
                            const std::vector<double>& positions) {
      for (const auto& [low, high] : stretches) {
        for (const double at : positions) {
          lines.push_back(runs_down ? straight_line({at, low}, {at, high}) : straight_line({low, at}, {high, at}));
        }
      }
    };
    add_to(marks.around, parts.around, cuts);
    add_to(marks.on_art, parts.on_art, cuts);
    add_to(marks.halos, parts.on_art, halos);
  };
  add(true, inked_parts(style, {block.y, block.bottom()}, {area.y, area.bottom()}, ys), xs,
      line_positions(first.x, grid.step.width, grid.trim.width, columns, marks.halo_width));
  add(false, inked_parts(style, {block.x, block.right()}, {area.x, area.right()}, xs), ys,
      line_positions(first.y, grid.step.height, grid.trim.height, rows, marks.halo_width));
  return marks;
}

FooterPlan plan_footer(const Box& printable, const Box& occupied) {
  constexpr double height = 2.8;
  constexpr double shortest = 60;
  const double room_below = printable.bottom() - occupied.bottom() - footer_room;
  const double room_left = occupied.x - printable.x - footer_room;
  // Marks get shorter only when neither side has room for whole ones.
  const bool below = room_below >= std::min(room_left, crop_gap + crop_length);
  const double room = below ? room_below : room_left;
  const double length = below ? printable.width : printable.height;
  if (room < 1 || length < shortest) return {std::nullopt, printable};
  if (below) {
    return {Strip{Transform::translation({printable.x, printable.bottom() - height}), {length, height}},
            {printable.x, printable.y, printable.width, printable.height - footer_room}};
  }
  return {
      Strip{Transform::translation({printable.x + height, printable.y}) * Transform::rotation(90), {length, height}},
      {printable.x + footer_room, printable.y, printable.width - footer_room, printable.height}};
}

}  // namespace deckle
