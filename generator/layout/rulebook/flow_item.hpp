#pragma once

#include "scene/scene.hpp"

namespace deckle {

/// A piece of a rulebook that a column holds whole: a line, a row of pictures, or a row of a table.
struct FlowItem {
  enum class Break { none, column, page };

  /// From the corner of the piece, at the left edge of its column.
  std::vector<Item> items{};
  double height = 0;
  /// How far down a list's marker should stand; 0 if it has no text.
  double baseline = 0;
  /// Before it, unless it is the first in its column.
  double gap = 0;
  Location where{};
  /// No column ends after it.
  bool keeps_with_next = false;
  /// It runs across all the columns.
  bool is_wide = false;
  Break break_before = Break::none;
  /// For a heading, its level and its words.
  int level = 0;
  std::string title{};
  /// For a table's row: how many pieces back its headings are, which come again if it starts a column. Otherwise 0.
  std::size_t back_to_headings = 0;
};

using FlowItems = std::vector<FlowItem>;

/// A piece for each line of a text and its icons. No column ends after just one line, or before just one.
FlowItems lines_of(std::vector<Item> items);

/// Draws the pieces one under another, from `corner`, and says how tall they are.
double pile_up(FlowItems pieces, Point corner, std::vector<Item>& items);

void shift(std::vector<Item>& items, Point by);
/// Adds `more` to `items`, with their origin at `corner`.
void add_shifted(std::vector<Item> more, Point corner, std::vector<Item>& items);

}  // namespace deckle
