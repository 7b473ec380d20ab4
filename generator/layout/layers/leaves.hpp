#pragma once

#include "layout/assets.hpp"
#include "layout/layer_view.hpp"
#include "text/typesetter.hpp"

/// The layers that have no layers inside them.
namespace deckle {

/// For `rect`, `ellipse` and `path`.
Item make_shape(const LayerView& view);
void add_image(const LayerView& view, Assets& assets, std::vector<Item>& items);
/// Adds the text, at the largest size that fits, and then its icons.
void add_text(const LayerView& view, Assets& assets, Typesetter& typesetter, std::vector<Item>& items);

}  // namespace deckle
