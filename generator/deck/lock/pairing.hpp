#pragma once

#include <optional>

#include "deck/lock/outline.hpp"

namespace deckle {

/// Which of a lock's groups and rows a deck's are, by their positions in the two outlines.
struct Pairing {
  struct Row {
    /// No two rows have the same one.
    std::optional<std::size_t> was;
    /// `was`, or else a row with the same data, whose spare cards it may take.
    std::optional<std::size_t> like;
  };

  std::vector<std::optional<std::size_t>> groups;
  std::vector<Row> rows;
};

/// Takes time near-linear in the number of cells.
Pairing pair_outlines(const Outline& now, const Outline& before);

}  // namespace deckle
