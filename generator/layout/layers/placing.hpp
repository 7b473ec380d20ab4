#pragma once

#include "layout/layer_view.hpp"

/// The layers that give each of their children a place of its own.
namespace deckle {

/// For `row`, `column` and `grid`.
Content measure_lines(const Element& element, const Room& room);
/// Likewise. Throws if the items do not fit.
std::vector<Frame> place_in_lines(const LayerView& view, std::size_t count);

/// For `scatter`. `default_seed` serves unless the layer has a `seed`. Throws if the items do not fit.
std::vector<Frame> place_scattered(const LayerView& view, std::size_t count, const Hash& default_seed);

}  // namespace deckle
