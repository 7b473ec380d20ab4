#pragma once

#include "layout/layer_view.hpp"

/// What is drawn by the edges of a tile.
namespace deckle {

/// The parent's frame as a layer with `edge` sees it: the card is turned, so that this edge is at the top, and the
/// parent's box keeps its distance from each side.
Frame turned_to_edge(const Frame& parent, const Setting& edge);

/// It takes in the bleed. Two sectors that make up the card meet exactly, at any `bend`.
Path sector_path(const Cut& cut, const Setting& sector, const std::optional<Setting>& bend);

/// It starts and ends in the bleed, unless it ends at the centre.
Path track_path(const Cut& cut, const Setting& track);

}  // namespace deckle
