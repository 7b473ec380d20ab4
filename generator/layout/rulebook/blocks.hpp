#pragma once

#include "layout/rulebook/figures.hpp"
#include "layout/rulebook/flow.hpp"

namespace deckle {

/// Sets a rulebook's headings, paragraphs, lists and tables as pieces that fit its columns. One that fails is recorded
/// in the prose's problems. Too many pages throw a LimitPassed.
FlowItems set_blocks(const std::vector<markdown::Block>& blocks, const Columns& columns, Prose& prose,
                     const FigureScenes& scenes);

}  // namespace deckle
