#pragma once

#include "core/strings.hpp"
#include "deck/draws/fields.hpp"
#include "platform/files.hpp"

namespace deckle {

struct Generated {
  std::vector<Card> cards;
  std::vector<PickNote> pick_notes;
  /// What was assumed, or is in doubt, in the deck and its data files.
  std::vector<Diagnostic> notes{};
  /// One for each card.
  std::vector<Origin> origins{};
  /// The sets that have cards, in the order in which the deck's draws served them.
  Names turns{};
  /// Only if the deck has edits: every card as it was drawn, with its origin. The dropped ones are among them.
  std::vector<std::pair<Card, Origin>> unedited{};
};

/// Stage 1: every card of every set, in the deck's order. The same deck and seed give the same cards on any
/// machine. Throws an Error with all the problems that it could find.
/// With a lock, it keeps every locked draw that it can while the draws' guarantees hold.
Generated generate(const Deck& deck, Files& files, const Lock* lock = nullptr, const Progress& progress = {});

/// The wanted sets, or "all", in the deck's order; with no names, those that are not optional.
Names select_sets(const Deck& deck, const Located<Names>& wanted);

}  // namespace deckle
