#pragma once

#include "core/files.hpp"
#include "deck/deck.hpp"

namespace deckle {

/// Stage 1: every card of every set, in the deck's order. The same deck and seed give the same cards on any
/// machine. Throws an Error with all the problems that it could find.
std::vector<Card> generate(const Deck& deck, Files& files);

/// The sets that `--sets` names, in the deck's order; with no names, those that are not optional.
Names select_sets(const Deck& deck, const Names& wanted);

}  // namespace deckle
