#include "print/impose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lists.hpp"
#include "core/wording.hpp"
#include "print/marks.hpp"
#include "print/pack.hpp"
#include "print/split.hpp"

namespace deckle {
namespace {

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

/// What shows of a piece whose bleed keeps away from its neighbours in the first `cards` slots.
Path window_among(const CardGrid& grid, std::size_t slot, std::size_t cards, const Cut& cut, double bleed) {
  const Transform to_card = grid.placement(slot).inverse();
  const std::vector<Point> trim = cut.sharp_outline().flattened().front();
  const Point middle = Box::of(cut.size).center();
  Path window = Path::rectangle(cut.bounds(bleed));
  const std::size_t near = grid.columns + 1;
  for (std::size_t other = slot - std::min(slot, near); other < std::min(cards, slot + near + 1); ++other) {
    const Point on_page = grid.cell_box(other).center() - grid.cell_box(slot).center();
    const Point steps{std::abs(on_page.x) / grid.step.width, std::abs(on_page.y) / grid.step.height};
    // Rectangles that meet at a corner alone are kept apart by those beside them.
    const bool is_beside = cut.shape == CardShape::rect ? steps.x + steps.y < 1.1 : std::max(steps.x, steps.y) < 1.1;
    if (other == slot || !is_beside) continue;
    // The line between the two, as it would run if the pieces were regular.
    const Point apart = to_card.apply(grid.cell_box(other).center()) - middle;
    const double squeeze = cut.shape != CardShape::hex ? 1 : cut.size.width >= cut.size.height ? 0.75 : 4.0 / 3;
    const Point across{apart.x / (cut.size.width * cut.size.width),
                       squeeze * apart.y / (cut.size.height * cut.size.height)};
    window = cut_off(window, across,
                     dot(middle, across) + most_of(trim, [&](Point at) { return dot(at - middle, across); }));
  }
  return window;
}

void check_settings(const PrintSettings& settings) {
  if (settings.marks == Marks::silhouette &&
      (settings.layout == SheetLayout::fold || settings.layout == SheetLayout::single)) {
    throw Error({}, "a Silhouette's marks need whole, flat sheets",
                {"use ", Choice::layout, " fronts or duplex, or other ", Choice::marks});
  }
  if (settings.sides != SideOrder::alternate && settings.layout != SheetLayout::duplex)
    throw Error({}, "only duplex sheets have two sides to put in order", {"use ", Choice::layout, " duplex"});
}

void put_in_order(std::vector<Page>& pages, SideOrder order) {
  if (order == SideOrder::alternate) return;
  const auto backs =
      std::stable_partition(pages.begin(), pages.end(), [](const Page& page) { return page.side == Side::front; });
  if (order == SideOrder::fronts) pages.erase(backs, pages.end());
  if (order == SideOrder::backs) pages.erase(pages.begin(), backs);
  if (order == SideOrder::apart_reversed) std::reverse(backs, pages.end());
}

class Imposer {
 public:
  Imposer(const std::vector<Printable>& cards, const PrintSettings& settings)
      : cards_(cards), settings_(settings), printable_(settings.printable()) {}

  std::vector<Page> run() && {
    check_settings(settings_);
    if (settings_.layout == SheetLayout::single) {
      add_single_pages();
      return std::move(pages_);
    }
    const std::vector<std::size_t> all = indices(cards_.size());
    const auto by_cut = grouped_by(all, [&](std::size_t card) { return spaced(card); });
    std::vector<std::size_t> oversize;
    const std::vector<CutBatch> batches = batches_of(by_cut, oversize);
    std::vector<Blocks> sheets = settings_.pack ? sheets_packed(batches, settings_) : std::vector<Blocks>();
    for (const CutBatch& batch : batches) {
      if (!settings_.pack) sheets = concatenated(std::move(sheets), sheets_apart(batch, settings_));
    }
    if (settings_.marks == Marks::silhouette) {
      registration_ = Registration(settings_).lengthened(mapped(sheets, [](const Blocks& blocks) {
        return blocks.size() == 1 ? blocks.front().whole() : bounds_of(blocks);
      }));
    }
    for (const Blocks& blocks : sheets) add_sheet(blocks);
    for (const std::size_t card : oversize) add_parts(card);
    put_in_order(pages_, settings_.sides);
    return std::move(pages_);
  }

 private:
  [[nodiscard]] PrintedCut printed(std::size_t card) const {
    return {cards_[card].cut, cards_[card].bleed.value_or(settings_.bleed)};
  }

  [[nodiscard]] double bleed_of(std::size_t card, Side side) const {
    return settings_.has_bleed_on(side) ? printed(card).bleed : 0;
  }

  /// With the bleed that it needs room for: a front needs that of its back.
  [[nodiscard]] PrintedCut spaced(std::size_t card) const {
    const double bleed = bleed_of(card, settings_.layout == SheetLayout::fronts ? Side::front : Side::back);
    return settings_.bleed_on == BleedOn::outside ? PrintedCut{cards_[card].cut, 0, bleed}
                                                  : PrintedCut{cards_[card].cut, bleed};
  }

  /// Those that are to be split go to `oversize`.
  std::vector<CutBatch> batches_of(const std::vector<std::vector<std::size_t>>& by_cut,
                                   std::vector<std::size_t>& oversize) const {
    Diagnostics problems;
    std::vector<CutBatch> batches;
    for (const std::span<const std::size_t> alike : by_cut) {
      const PrintedCut cut = spaced(alike.front());
      if (plan_grid(cut, settings_).capacity() > 0) {
        for (auto from = alike.begin(), to = from; from != alike.end(); from = to) {
          to = std::find_if(from + 1, alike.end(), [&](std::size_t card) { return cards_[card].starts_sheet; });
          batches.push_back({cut, {from, to}, cards_[*from].starts_sheet});
        }
      } else if (const Names grids = grids_that_fit(cut, settings_); !grids.empty()) {
        problems.add(
            {settings_.grid.where,
             fmt::format("a grid of {}x{} cards of {}", settings_.grid.columns, settings_.grid.rows, no_room_for(cut)),
             {fmt::format("at most {} would fit; or use larger ", enumerate(grids, "or")), Choice::paper, ", or less ",
              Choice::margin, ", ", Choice::gap, " or ", Choice::bleed}});
      } else if (const auto* whole = find_by(alike, false, [&](std::size_t card) { return cards_[card].may_split; })) {
        problems.add(
            {cards_[*whole].size_at,
             "a card of " + no_room_for(cut),
             {"cards are never scaled: use larger ", Choice::paper, ", less ", Choice::margin, " or ", Choice::bleed,
              ", or ", Choice::layout, " single; or give its group 'split: true' to print it in parts"}});
      } else {
        oversize.insert(oversize.end(), alike.begin(), alike.end());
      }
    }
    problems.throw_if_errors();
    return batches;
  }

  [[nodiscard]] std::string no_room_for(const PrintedCut& card) const {
    const double bleed = card.bleed + card.outer_bleed;
    return fmt::format("{}{} does not fit {}the paper, which is {}", to_string(card.cut.size),
                       bleed > 0 ? fmt::format(" with {} mm of bleed", format_rounded(bleed)) : "",
                       settings_.layout == SheetLayout::fold  ? "half of "
                       : settings_.marks == Marks::silhouette ? "between a Silhouette's marks on "
                                                              : "",
                       settings_.paper_text());
  }

  /// Puts each back behind its front. `behind` takes a point of the fronts to the point that ends up behind it.
  void add_backs(Page& page, const std::vector<PagePlacement>& fronts, const Transform& behind) const {
    std::vector<PagePlacement> backs;
    for (const auto& [card, side, transform, bleed, window] : fronts) {
      if (!cards_[card].has_back) continue;
      // A card is turned over sideways, so the left edge of its back is behind the right edge of its front.
      const Transform over = mirror(cards_[card].cut.size, true);
      backs.push_back({card, Side::back, behind * transform * over, bleed_of(card, Side::back),
                       window ? std::optional(window->transformed(over)) : std::nullopt});
    }
    page.placements.insert(page.placements.end(), backs.begin(), backs.end());
  }

  /// Where the margin and a machine's marks leave room for a footer.
  [[nodiscard]] FooterPlan footer_beside(const Box& occupied) const {
    if (!registration_) return plan_footer(printable_, occupied);
    return plan_footer(
        Box::between({registration_->rooms().front().x, printable_.y}, {printable_.right(), printable_.bottom()}),
        occupied);
  }

  void plan_cuts(Page& page, std::vector<Path> outlines) {
    if (settings_.cut_file == CutFormat::none) return;
    const auto known = std::ranges::find_if(
        plans_, [&](const auto& plan) { return plan->page == page.size && plan->outlines == outlines; });
    page.cuts = known != plans_.end() ? *known
                                      : plans_.emplace_back(std::make_shared<CutPlan>(
                                            CutPlan{plans_.size() + 1, page.size, std::move(outlines)}));
  }

  void add_sheet(const Blocks& blocks) {
    Page front{settings_.paper, ++sheets_, Side::front};
    std::vector<Path> outlines;
    for (const auto& [batch, grid] : blocks) {
      const auto& [cut, bleed, outer_bleed] = batch.card;
      for (std::size_t slot = 0; slot < batch.cards.size(); ++slot) {
        const std::size_t card = batch.cards[slot];
        front.placements.push_back({card, Side::front, grid.placement(slot), bleed_of(card, Side::front)});
        if (outer_bleed > 0)
          front.placements.back().window = window_among(grid, slot, batch.cards.size(), cut, outer_bleed);
      }
      // A sheet that is not full is cut as one that is, so that the machine is set up once.
      const std::size_t cuts = settings_.cut_file == CutFormat::none ? 0
                               : blocks.size() == 1                  ? grid.capacity()
                                                                     : batch.cards.size();
      for (std::size_t slot = 0; slot < cuts; ++slot)
        outlines.push_back(cut.outline().transformed(grid.placement(slot)));
    }
    plan_cuts(front, std::move(outlines));
    front.registration = registration_;
    const std::optional<bool> fold_runs_down = blocks.front().grid.room.fold_runs_down;
    Box occupied = bounds_of(blocks);
    if (fold_runs_down) {
      const Transform folded = mirror(settings_.paper, *fold_runs_down);
      add_backs(front, front.placements, folded);
      occupied = occupied.united(folded.bounds(occupied));
    }
    const FooterPlan footer = footer_beside(occupied);
    front.footer = footer.strip;
    for (const Block& block : blocks) add_marks(front, marks_of(block, blocks, settings_.marks, footer.rest));
    if (fold_runs_down) {
      const Point center = Box::of(settings_.paper).center();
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
      if (settings_.marks == Marks::none || registration_) continue;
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
        PagePlacement& shown = page.placements.front();
        shown.bleed = bleed_of(card, side);
        const Box occupied = shown.transform.bounds(shown.window.value_or(Path()).bounds());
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
      const Cut& cut = cards_[card].cut;
      const double bleed = printed(card).bleed;
      const Box cell = cut.bounds(bleed);
      const CardGrid grid{1, 1, false, cut.size, cell.size(), cell.size(), 0, {slug, slug}};
      Page page{cell.grown(slug).size(), card + 1, Side::front, {{card, Side::front, grid.placement(0), bleed}}};
      add_marks(page, cut_marks(grid, {cut, bleed}, 1, settings_.marks, Box::of(page.size)));
      page.trim_box = grid.trim_box(0);
      page.bleed_box = grid.trim_box(0).grown(bleed);
      pages_.push_back(page);
      plan_cuts(pages_.back(), {cut.outline().transformed(grid.placement(0))});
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
  std::optional<Registration> registration_;
  std::vector<std::shared_ptr<const CutPlan>> plans_;
  std::vector<Page> pages_;
  std::size_t sheets_ = 0;
};

}  // namespace

std::vector<Page> impose(const std::vector<Printable>& cards, const PrintSettings& settings) {
  return Imposer(cards, settings).run();
}

}  // namespace deckle
