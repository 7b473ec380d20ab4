#pragma once

#include <span>

#include "print/grid.hpp"

namespace deckle {

/// Cards of one cut, as their indices among all that are imposed.
struct CutBatch {
  PrintedCut card;
  std::span<const std::size_t> cards;
  bool starts_sheet = false;
};

/// Some of a batch, in the first slots of a grid.
struct Block {
  CutBatch batch;
  CardGrid grid;

  [[nodiscard]] Box bounds() const { return grid.block(batch.cards.size()); }
  /// Around it when it is full.
  [[nodiscard]] Box whole() const { return grid.block(grid.capacity()); }
};

/// What is on one sheet.
using Blocks = std::vector<Block>;

Box bounds_of(const Blocks& blocks);

/// Between two blocks. Each has half of it for its marks.
inline constexpr double block_gap = 4;

/// Sheets for one batch alone. A card of it must fit the paper.
std::vector<Blocks> sheets_apart(const CutBatch& batch, const PrintSettings& settings);

/// Sheets on which smaller cards fill the room that larger ones leave: never more than they would take apart. The
/// blocks of a sheet can be parted by cuts that each run right across what is being cut.
std::vector<Blocks> sheets_packed(std::vector<CutBatch> batches, const PrintSettings& settings);

}  // namespace deckle
