#pragma once

#include "core/files.hpp"
#include "deck/draws.hpp"

namespace deckle {

struct Generated {
  std::vector<Card> cards;
  std::vector<PickNote> pick_notes;
};

/// Stage 1: every card of every set, in the deck's order. The same deck and seed give the same cards on any
/// machine. Throws an Error with all the problems that it could find.
/// With a lock, it keeps every locked draw that it can while the draws' guarantees hold.
Generated generate(const Deck& deck, Files& files, const Lock* lock = nullptr);

/// The sets that `--sets` names, in the deck's order; with no names, those that are not optional.
Names select_sets(const Deck& deck, const Names& wanted);

}  // namespace deckle
