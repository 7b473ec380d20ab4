#pragma once

#include "layout/layer_view.hpp"

/// Shapes and pictures.
namespace deckle {

/// For the kinds from `rect` to `track`.
Item make_shape(const LayerView& view);
/// The line that the layer asks for along this path, if any.
std::optional<Stroke> read_stroke(const LayerView& view, const Path& path);
/// Parses SVG path data, with all of its commands. Anything malformed is an Error at `where`.
Path parse_path_data(std::string_view data, const Location& where);
/// The proportions of a `polygon` that points up.
Size regular_polygon_size(const Element& element);

ArtPtr art_of(const Element& image);
void add_image(const LayerView& view, std::vector<Item>& items);

}  // namespace deckle
