#include "print/impose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/grouping.hpp"
#include "print/marks.hpp"

namespace deckle {
namespace {

using Indices = std::span<const std::size_t>;

Transform mirror(Size size, bool left_to_right) {
  return Transform::scaling(left_to_right ? -1 : 1, left_to_right ? 1 : -1).about(Box::of(size).center());
}

void add_marks(Page& page, CutMarks marks) {
  page.marks = std::move(marks.around);
  page.marks.insert(page.marks.end(), marks.on_art.begin(), marks.on_art.end());
  page.halos = std::move(marks.halos);
  page.halo_width = marks.halo_width;
}

class Imposer {
 public:
  Imposer(const std::vector<Printable>& cards, const PrintSettings& settings)
      : cards_(cards), settings_(settings), printable_(Box::of(settings.paper).grown(-settings.margin)) {}

  std::vector<Page> run() && {
    if (settings_.layout == SheetLayout::single) {
      add_single_pages();
      return std::move(pages_);
    }
    std::vector<std::size_t> all(cards_.size());
    std::iota(all.begin(), all.end(), 0);
    const auto by_cut = grouped_by(all, [&](std::size_t card) { return cards_[card].cut; });
    Diagnostics problems;
    for (const auto& batch : by_cut) problems.attempt([&] { add_sheets(batch); });
    problems.throw_if_errors();
    return std::move(pages_);
  }

 private:
  void add_sheets(Indices batch) {
    const Printable& first = cards_[batch.front()];
    const Grid grid = plan_grid(first.cut, settings_);
    if (grid.capacity() == 0) {
      const std::string bleed =
          settings_.bleed > 0 ? fmt::format(" with {} mm of bleed", format_rounded(settings_.bleed)) : "";
      throw Error(first.size_at,
                  fmt::format("a card of {}{} does not fit {}the paper, which is {} with a margin of {} mm",
                              to_string(first.cut.size), bleed, settings_.layout == SheetLayout::fold ? "half of " : "",
                              to_string(settings_.paper), format_rounded(settings_.margin)),
                  {"cards are never scaled: use larger ", Choice::paper, ", less ", Choice::margin, " or ",
                   Choice::bleed, ", or ", Choice::layout, " single"});
    }
    for (std::size_t start = 0; start < batch.size(); start += grid.capacity()) {
      add_sheet(grid, batch.subspan(start, std::min(grid.capacity(), batch.size() - start)));
    }
  }

  /// Puts each back behind its front. `behind` takes a point of the fronts to the point that ends up behind it.
  void add_backs(Page& page, const Grid& grid, Indices cards, const Transform& behind) const {
    for (std::size_t slot = 0; slot < cards.size(); ++slot) {
      const Printable& card = cards_[cards[slot]];
      // A card is turned over sideways, so the left edge of its back is behind the right edge of its front.
      if (card.has_back) {
        page.placements.push_back(
            {cards[slot], Side::back, behind * grid.placement(slot) * mirror(card.cut.size, true)});
      }
    }
  }

  void add_sheet(const Grid& grid, Indices cards) {
    const Cut& cut = cards_[cards.front()].cut;
    Page front{settings_.paper, ++sheets_, Side::front, settings_.bleed};
    for (std::size_t slot = 0; slot < cards.size(); ++slot) {
      front.placements.push_back({cards[slot], Side::front, grid.placement(slot)});
    }
    Box occupied = grid.block(cards.size());
    if (grid.fold_runs_down) {
      const Transform folded = mirror(settings_.paper, *grid.fold_runs_down);
      add_backs(front, grid, cards, folded);
      occupied = occupied.united(folded.bounds(occupied));
    }
    const FooterPlan footer = plan_footer(printable_, occupied);
    front.footer = footer.strip;
    add_marks(front, cut_marks(grid, cut, cards.size(), settings_.marks, footer.rest));
    if (grid.fold_runs_down) {
      const Point center = printable_.center();
      front.fold = *grid.fold_runs_down ? straight_line({center.x, footer.rest.y}, {center.x, footer.rest.bottom()})
                                        : straight_line({footer.rest.x, center.y}, {footer.rest.right(), center.y});
    }
    pages_.push_back(std::move(front));
    if (settings_.layout == SheetLayout::duplex) add_back_page(grid, cards);
  }

  void add_back_page(const Grid& grid, Indices cards) {
    const Cut& cut = cards_[cards.front()].cut;
    const Transform behind = Transform::translation(settings_.back_offset) * turn_over(settings_.paper, settings_.flip);
    const Box occupied = behind.bounds(grid.block(cards.size()));
    if (!Box::of(settings_.paper).contains(occupied)) {
      throw Error({}, "the back offset moves cards off the paper",
                  {"use a ", Choice::margin, " at least as large as the offset"});
    }
    Page back{settings_.paper, sheets_, Side::back, settings_.bleed};
    add_backs(back, grid, cards, behind);
    const FooterPlan footer = plan_footer(printable_, occupied);
    back.footer = footer.strip;
    // Cutting is done from the front. On a back, any drift would leave a line across the card.
    if (cut.shape == CardShape::rect && settings_.marks != Marks::none) {
      const CutMarks marks = cut_marks(grid, cut, cards.size(), Marks::crop, behind.inverse().bounds(footer.rest));
      for (const Path& mark : marks.around) {
        if (footer.rest.contains(behind.bounds(mark.bounds()))) back.marks.push_back(mark.transformed(behind));
      }
    }
    pages_.push_back(std::move(back));
  }

  void add_single_pages() {
    constexpr double room_for_marks = 4;
    const bool any_back =
        std::any_of(cards_.begin(), cards_.end(), [](const Printable& card) { return card.has_back; });
    const double slug = settings_.marks == Marks::none ? 0 : room_for_marks;
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      const Cut& cut = cards_[card].cut;
      const Box cell = cut.outline(settings_.bleed).bounds();
      const Grid grid{1, 1, false, cut.size, cell.size(), {slug, slug}, std::nullopt};
      Page page{
          cell.grown(slug).size(), card + 1, Side::front, settings_.bleed, {{card, Side::front, grid.placement(0)}}};
      add_marks(page, cut_marks(grid, cut, 1, settings_.marks, Box::of(page.size)));
      page.trim_box = grid.trim_box(0);
      pages_.push_back(page);
      if (!any_back) continue;
      // A card with no back gets a blank page, so that fronts stay on the odd ones.
      page.side = page.placements.front().side = Side::back;
      if (!cards_[card].has_back) page.placements.clear();
      pages_.push_back(std::move(page));
    }
  }

  const std::vector<Printable>& cards_;
  const PrintSettings& settings_;
  Box printable_;
  std::vector<Page> pages_;
  std::size_t sheets_ = 0;
};

}  // namespace

std::vector<Page> impose(const std::vector<Printable>& cards, const PrintSettings& settings) {
  return Imposer(cards, settings).run();
}

Transform turn_over(Size paper, FlipEdge flip) {
  const bool portrait = paper.height >= paper.width;
  return mirror(paper, portrait == (flip == FlipEdge::long_edge));
}

}  // namespace deckle
