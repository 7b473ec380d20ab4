#pragma once

#include "layout/layer_view.hpp"

/// Shapes and pictures.
namespace deckle {

/// For `rect`, `ellipse`, `path`, `polygon` and `outline`.
Item make_shape(const LayerView& view);
/// The proportions of a `polygon` that points up.
Size regular_polygon_size(const Element& element);

ArtPtr art_of(const Element& image);
void add_image(const LayerView& view, std::vector<Item>& items);

}  // namespace deckle
