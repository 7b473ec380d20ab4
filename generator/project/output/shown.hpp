#pragma once

#include "project/face_layout.hpp"

/// What a file for other people may call a card. It tells of no field that the card's templates do not read.
namespace deckle {

/// The card's id, if those `sides` read all that it is made of. Otherwise its set, its group and its place in that
/// group, as in `base/clue/7`.
std::string shown_id(const Project& project, const Faces& faces, Sides sides = Sides::both);

/// Its `name` or else its `title`, if that side reads it. Otherwise empty.
std::string shown_name(const Faces& faces, Side side);

}  // namespace deckle
