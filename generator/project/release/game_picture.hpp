#pragma once

#include "project/pipeline.hpp"

namespace deckle {

/// At most so many cards that show what the deck is like: unlike one another, and from all its groups.
std::vector<const Faces*> sample_of(const LaidOutDeck& laid_out, std::size_t most);

/// A PNG of the game's name, over some of its cards on a table.
std::string game_picture(const LaidOutDeck& laid_out);

}  // namespace deckle
