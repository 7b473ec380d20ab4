#pragma once

#include "deck/deck.hpp"
#include "deck/overrides.hpp"
#include "platform/files.hpp"

namespace deckle {

/// Reads a deck, recording every problem. The result is usable only if there was no error.
Deck read_deck(const Node& root, const Overrides& overrides, Files& files, Diagnostics& problems);

/// Seeds are whole numbers that YAML, JSON and Lua all hold exactly.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

}  // namespace deckle
