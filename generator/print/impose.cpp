#include "print/impose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "print/marks.hpp"
#include "print/pack.hpp"
#include "print/split.hpp"

namespace deckle {
namespace {

Transform mirror(Size size, bool left_to_right) {
  return Transform::scaling(left_to_right ? -1 : 1, left_to_right ? 1 : -1).about(Box::of(size).center());
}

void add_marks(Page& page, const CutMarks& marks) {
  page.marks.insert(page.marks.end(), marks.around.begin(), marks.around.end());
  page.marks.insert(page.marks.end(), marks.on_art.begin(), marks.on_art.end());
  page.halos.insert(page.halos.end(), marks.halos.begin(), marks.halos.end());
  page.halo_width = page.halo_width > 0 ? std::min(page.halo_width, marks.halo_width) : marks.halo_width;
}

/// The marks of one of `blocks`, which keep within `area` and clear of the others.
CutMarks marks_of(const Block& block, const Blocks& blocks, Marks style, const Box& area) {
  return cut_marks(block.grid, block.batch.card, block.batch.cards.size(), style,
                   blocks.size() == 1 ? area : area.intersected(block.bounds().grown(block_gap / 2)));
}

class Imposer {
 public:
  Imposer(const std::vector<Printable>& cards, const PrintSettings& settings)
      : cards_(cards), settings_(settings), printable_(settings.printable()) {}

  std::vector<Page> run() && {
    if (settings_.layout == SheetLayout::single) {
      add_single_pages();
      return std::move(pages_);
    }
    std::vector<std::size_t> all(cards_.size());
    std::iota(all.begin(), all.end(), 0);
    const auto by_cut = grouped_by(all, [&](std::size_t card) { return printed(card); });
    Diagnostics problems;
    std::vector<CutBatch> batches;
    std::vector<std::size_t> oversize;
    for (const auto& alike : by_cut) {
      const PrintedCut cut = printed(alike.front());
      if (plan_grid(cut, settings_).capacity() > 0) {
        batches.push_back({cut, alike});
      } else if (const auto* whole = find_by(alike, false, [&](std::size_t card) { return cards_[card].may_split; })) {
        problems.add(too_large(cards_[*whole], cut.bleed));
      } else {
        oversize.insert(oversize.end(), alike.begin(), alike.end());
      }
    }
    problems.throw_if_errors();
    if (settings_.pack) {
      add_sheets(sheets_packed(batches, settings_));
    } else {
      for (const CutBatch& batch : batches) add_sheets(sheets_apart(batch, settings_));
    }
    for (const std::size_t card : oversize) add_parts(card);
    return std::move(pages_);
  }

 private:
  [[nodiscard]] PrintedCut printed(std::size_t card) const {
    return {cards_[card].cut, cards_[card].bleed.value_or(settings_.bleed)};
  }

  [[nodiscard]] Diagnostic too_large(const Printable& card, double its_bleed) const {
    const std::string bleed = its_bleed > 0 ? fmt::format(" with {} mm of bleed", format_rounded(its_bleed)) : "";
    return {card.size_at,
            fmt::format("a card of {}{} does not fit {}the paper, which is {} with a margin of {} mm",
                        to_string(card.cut.size), bleed, settings_.layout == SheetLayout::fold ? "half of " : "",
                        to_string(settings_.paper), format_rounded(settings_.margin)),
            {"cards are never scaled: use larger ", Choice::paper, ", less ", Choice::margin, " or ", Choice::bleed,
             ", or ", Choice::layout, " single; or give its group 'split: true' to print it in parts"}};
  }

  /// Puts each back behind its front. `behind` takes a point of the fronts to the point that ends up behind it.
  void add_backs(Page& page, const std::vector<PagePlacement>& fronts, const Transform& behind) const {
    std::vector<PagePlacement> backs;
    for (const auto& [card, side, transform, bleed, window] : fronts) {
      if (!cards_[card].has_back) continue;
      // A card is turned over sideways, so the left edge of its back is behind the right edge of its front.
      const Transform over = mirror(cards_[card].cut.size, true);
      backs.push_back({card, Side::back, behind * transform * over, bleed,
                       window ? std::optional(over.bounds(*window)) : std::nullopt});
    }
    page.placements.insert(page.placements.end(), backs.begin(), backs.end());
  }

  void add_sheets(const std::vector<Blocks>& sheets) {
    for (const Blocks& blocks : sheets) add_sheet(blocks);
  }

  void add_sheet(const Blocks& blocks) {
    Page front{settings_.paper, ++sheets_, Side::front};
    for (const auto& [batch, grid] : blocks) {
      for (std::size_t slot = 0; slot < batch.cards.size(); ++slot) {
        front.placements.push_back({batch.cards[slot], Side::front, grid.placement(slot), batch.card.bleed});
      }
    }
    const std::optional<bool> fold_runs_down = blocks.front().grid.fold_runs_down;
    Box occupied = bounds_of(blocks);
    if (fold_runs_down) {
      const Transform folded = mirror(settings_.paper, *fold_runs_down);
      add_backs(front, front.placements, folded);
      occupied = occupied.united(folded.bounds(occupied));
    }
    const FooterPlan footer = plan_footer(printable_, occupied);
    front.footer = footer.strip;
    for (const Block& block : blocks) add_marks(front, marks_of(block, blocks, settings_.marks, footer.rest));
    if (fold_runs_down) {
      const Point center = printable_.center();
      front.fold = *fold_runs_down ? straight_line({center.x, footer.rest.y}, {center.x, footer.rest.bottom()})
                                   : straight_line({footer.rest.x, center.y}, {footer.rest.right(), center.y});
    }
    pages_.push_back(std::move(front));
    if (settings_.layout == SheetLayout::duplex) add_back_page(occupied, blocks);
  }

  /// Behind the latest page, whose cards lie within `fronts`.
  void add_back_page(const Box& fronts, const Blocks& blocks) {
    const Transform behind = Transform::translation(settings_.back_offset) * turn_over(settings_.paper, settings_.flip);
    const Box occupied = behind.bounds(fronts);
    if (!Box::of(settings_.paper).contains(occupied)) {
      throw Error({}, "the back offset moves cards off the paper",
                  {"use a ", Choice::margin, " at least as large as the offset"});
    }
    Page back{settings_.paper, sheets_, Side::back};
    add_backs(back, pages_.back().placements, behind);
    const FooterPlan footer = plan_footer(printable_, occupied);
    back.footer = footer.strip;
    for (const Block& block : blocks) {
      // Cutting is done from the front. On a back, any drift would leave a line across the card.
      if (settings_.marks == Marks::none) continue;
      const CutMarks marks = marks_of(block, blocks, Marks::crop, behind.inverse().bounds(footer.rest));
      for (const Path& mark : marks.around) {
        if (footer.rest.contains(behind.bounds(mark.bounds()))) back.marks.push_back(mark.transformed(behind));
      }
    }
    pages_.push_back(std::move(back));
  }

  void add_parts(std::size_t card) {
    const Printable& piece = cards_[card];
    for (const Side side : {Side::front, Side::back}) {
      // A part cannot be folded over, so in that layout the back has sheets of its own.
      if (side == Side::back && !(piece.has_back && settings_.layout == SheetLayout::fold)) continue;
      for (Page& page : split_pages(card, side, printed(card), piece.size_at, settings_)) {
        page.sheet = ++sheets_;
        const PagePlacement& shown = page.placements.front();
        const Box occupied = shown.transform.bounds(shown.window.value_or(Box()));
        pages_.push_back(std::move(page));
        if (settings_.layout == SheetLayout::duplex) add_back_page(occupied, {});
      }
    }
  }

  void add_single_pages() {
    constexpr double room_for_marks = 4;
    const bool any_back = std::ranges::any_of(cards_, &Printable::has_back);
    const double slug = settings_.marks == Marks::none ? 0 : room_for_marks;
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      const auto [cut, bleed] = printed(card);
      const Box cell = cut.outline(bleed).bounds();
      const CardGrid grid{1, 1, false, cut.size, cell.size(), {slug, slug}, std::nullopt};
      Page page{cell.grown(slug).size(), card + 1, Side::front, {{card, Side::front, grid.placement(0), bleed}}};
      add_marks(page, cut_marks(grid, {cut, bleed}, 1, settings_.marks, Box::of(page.size)));
      page.trim_box = grid.trim_box(0);
      page.bleed_box = grid.trim_box(0).grown(bleed);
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
