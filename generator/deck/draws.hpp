#pragma once

#include "deck/deck.hpp"

namespace deckle {

/// A card on its way through stage 1.
struct Draft {
  Card card;
  /// The id without its copy number.
  std::string stem;
  const Group* group = nullptr;
};

/// The cards of one set that a field applies to, and the key of their random stream.
struct Batch {
  std::vector<Draft*> drafts;
  Hash key;
};

/// Gives a field its value on every card of the batches. There are several batches only for a field of the deck.
/// `scope` has the deck's names. Throws, or records the cards at fault in `problems`.
void apply_field(const Field& field, std::vector<Batch> batches, const Scope& scope, Diagnostics& problems);

}  // namespace deckle
