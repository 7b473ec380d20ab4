#pragma once

#include "print/settings.hpp"

namespace deckle {

/// Hexagons in lines, of which every other one starts half a cell later.
struct Stagger {
  Hexes kind = Hexes::strips;
  /// The lines run down the page. A grid's `columns` are then the cells in a line, and its `rows` the lines.
  bool runs_down = false;
  /// Those that start later have a cell fewer.
  bool is_short = false;
};

/// Where fronts may lie on a sheet.
struct SheetRoom {
  Box box;
  /// In the fold layout, whether the fold runs down the page or across it. It passes through the page's centre.
  std::optional<bool> fold_runs_down{};

  /// Where a block of this size starts: in the middle, or close to a fold.
  [[nodiscard]] Point settled(Size block) const;
};

/// The places for cards of one cut on a sheet.
struct CardGrid {
  std::size_t columns = 0;
  std::size_t rows = 0;
  /// The cards lie a quarter turn clockwise.
  bool turned = false;
  /// A card's trim, and the room that it takes with its bleed, as they lie on the page.
  Size trim;
  Size cell;
  /// From one cell to the next, across and down the page.
  Size step;
  /// Around all the cells, for outer bleed.
  double rim = 0;
  /// The corner of that.
  Point origin{};
  /// That which it was planned in.
  SheetRoom room{};
  std::optional<Stagger> stagger{};

  [[nodiscard]] std::size_t capacity() const { return columns * rows - (stagger && stagger->is_short ? rows / 2 : 0); }
  /// Slots count from 0, line by line.
  [[nodiscard]] Box cell_box(std::size_t slot) const;
  [[nodiscard]] Box trim_box(std::size_t slot) const { return Box::around(cell_box(slot).center(), trim); }
  /// Around the cells of the first `cards` slots, and their rim.
  [[nodiscard]] Box block(std::size_t cards) const;
  /// From a card's own coordinates to the page's.
  [[nodiscard]] Transform placement(std::size_t slot) const;
};

/// Cards that lie on a sheet in the same way.
struct PrintedCut {
  Cut cut;
  double bleed = 0;
  /// Around their block, and not between them.
  double outer_bleed = 0;

  bool operator==(const PrintedCut&) const = default;
};

/// As many cards as `room` holds, or else just the grid of the settings, from its corner; upright, if that loses
/// nothing.
CardGrid grid_in(const Box& room, const PrintedCut& card, const PrintSettings& settings);

/// The grid that holds the most cards; upright ones, if that loses nothing. Its capacity is 0 if none fits.
CardGrid plan_grid(const PrintedCut& card, const PrintSettings& settings);

/// The largest values of `grid` that would do, such as 3x3.
Names grids_that_fit(const PrintedCut& card, const PrintSettings& settings);

/// What the printer reaches; in duplex, on both sides of the sheet.
Box printable_on_both_sides(const PrintSettings& settings);

/// Takes a point on the front of a sheet to the point of the back page that lies behind it, drift aside.
Transform turn_over(Size paper, FlipEdge flip);
Transform mirror(Size size, bool left_to_right);

}  // namespace deckle
