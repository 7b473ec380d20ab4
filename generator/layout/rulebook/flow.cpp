#include "layout/rulebook/flow.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/length.hpp"
#include "core/limit_passed.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

class Flow {
 public:
  Flow(const FlowItems& pieces, const Columns& columns) : pieces_(pieces), columns_(columns) {}

  std::vector<FlowPlace> run() {
    while (next() < pieces_.size()) {
      const FlowItem& first = pieces_[next()];
      const bool starts_page =
          first.break_before == FlowItem::Break::page || (first.is_wide && first.break_before != FlowItem::Break::none);
      if (used_ > 0 && starts_page) turn_page();
      std::size_t end = next() + 1;
      while (end < pieces_.size() && pieces_[end].is_wide == first.is_wide &&
             pieces_[end].break_before != FlowItem::Break::page)
        ++end;
      place_section(end, first.is_wide ? 1 : columns_.count);
    }
    return std::move(places_);
  }

 private:
  [[nodiscard]] std::size_t next() const { return places_.size(); }

  void turn_page() {
    check_page_count(static_cast<double>(++page_ + 1), pieces_[next()].where);
    used_ = 0;
  }

  /// The room that a piece needs above it if it starts a column.
  [[nodiscard]] double headings_of(std::size_t piece) const {
    const std::size_t back = pieces_[piece].back_to_headings;
    return back == 0 ? 0 : pieces_[piece - back].height;
  }

  /// The room for the pieces from `start` that must stay together, with the gap before them.
  [[nodiscard]] double kept_together(std::size_t start) const {
    double height = 0;
    for (std::size_t i = start; i < pieces_.size() && (i == start || pieces_[i - 1].keeps_with_next); ++i) {
      height += pieces_[i].gap + pieces_[i].height;
    }
    return height;
  }

  /// Where a column that starts at `start` ends. If it `must` take something, it may part what should stay together.
  [[nodiscard]] std::size_t reach(std::size_t start, std::size_t end, double height, bool must) const {
    std::size_t allowed = start;
    std::size_t possible = start;
    for (std::size_t i = start; i < end; ++i) {
      if (i > start && pieces_[i].break_before != FlowItem::Break::none) return i;
      height -= pieces_[i].height + (i > start ? pieces_[i].gap : headings_of(i));
      if (height < -tolerance_mm) break;
      if (pieces_[i].level == 0 || possible == start) possible = i + 1;
      const bool ends_section =
          i + 1 == end &&
          (end == pieces_.size() || pieces_[end].break_before != FlowItem::Break::none || kept_together(end) <= height);
      if (!pieces_[i].keeps_with_next || ends_section) allowed = i + 1;
    }
    return allowed == start && must ? possible : allowed;
  }

  /// Where each column ends.
  [[nodiscard]] std::vector<std::size_t> fill(std::size_t end, std::size_t count, double height, bool must) const {
    std::vector<std::size_t> ends;
    while (ends.size() < count) ends.push_back(reach(ends.empty() ? next() : ends.back(), end, height, must));
    return ends;
  }

  /// The columns of least height that hold all that is left.
  [[nodiscard]] std::vector<std::size_t> level(std::size_t end, std::vector<std::size_t> ends, double enough) const {
    for (double too_little = 0; ends.size() > 1 && enough - too_little > 0.1;) {
      const double height = (enough + too_little) / 2;
      std::vector<std::size_t> shorter = fill(end, ends.size(), height, false);
      (shorter.back() == end ? enough : too_little) = height;
      if (shorter.back() == end) ends = std::move(shorter);
    }
    return ends;
  }

  void place_section(std::size_t end, std::size_t count) {
    while (next() < end) {
      const std::size_t start = next();
      const double top = used_ > 0 ? used_ + pieces_[start].gap : 0;
      const double height = columns_.area.height - top;
      std::vector<std::size_t> ends = fill(end, count, height, used_ == 0);
      if (ends.back() == start && used_ == 0) throw too_tall(pieces_[start]);
      if (ends.back() == end) ends = level(end, std::move(ends), height);
      for (std::size_t column = 0; column < count; ++column) place_column(ends[column], column, top);
      if (next() < end) turn_page();
    }
  }

  void place_column(std::size_t end, std::size_t column, double y) {
    const double x = static_cast<double>(column) * (columns_.width() + columns_.gutter);
    for (const std::size_t start = next(); next() < end;) {
      const FlowItem& piece = pieces_[next()];
      y += next() > start ? piece.gap : headings_of(start);
      places_.push_back({page_, columns_.area.corner() + Point{x, y}, next() == start && piece.back_to_headings > 0});
      y += piece.height;
      used_ = std::max(used_, y);
    }
  }

  [[nodiscard]] Error too_tall(const FlowItem& piece) const {
    return {piece.where,
            fmt::format("this does not fit a page: it needs {} mm, and a column is {} mm tall",
                        format_rounded(piece.height), format_rounded(columns_.area.height)),
            "make it smaller, or give the rules a larger 'size'"};
  }

  const FlowItems& pieces_;
  const Columns& columns_;
  std::vector<FlowPlace> places_;
  std::size_t page_ = 0;
  /// How far down the page is filled.
  double used_ = 0;
};

}  // namespace

void check_page_count(double pages, const Location& where) {
  if (pages <= limits::rulebook_pages) return;
  throw LimitPassed{{where, over_limit("the rules are", limits::rulebook_pages, "pages"),
                     "give them a larger 'size', or look for text that was pasted twice"}};
}

std::vector<FlowPlace> flow(const FlowItems& pieces, const Columns& columns) { return Flow(pieces, columns).run(); }

}  // namespace deckle
