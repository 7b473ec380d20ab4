#pragma once

#include <functional>

#include "layout/layer_view.hpp"
#include "scene/board.hpp"

/// The layers that show the deck's own cards: `card` and `board`.
namespace deckle {

/// The face that an id names, or `ID#back`. An unknown one is an Error at `where`.
using CardPictures = std::function<const Scene&(const std::string& name, const Location& where)>;

std::vector<LaidPiece> pieces_of(const Element& element, const CardPictures& cards);

/// Scales them together to fit the box.
void add_pieces(const LayerView& view, std::vector<LaidPiece> pieces, std::vector<Item>& items);

}  // namespace deckle
