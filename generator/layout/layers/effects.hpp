#pragma once

#include "layout/layer_view.hpp"

/// The keys that change how all that a layer draws is shown.
namespace deckle {

/// A group with the layer's `opacity` and `clip`, and nothing in it yet.
ItemGroup read_veil(const LayerView& view);

std::optional<Shadow> read_shadow(const LayerView& view);

}  // namespace deckle
