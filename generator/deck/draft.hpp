#pragma once

#include "deck/deck.hpp"
#include "deck/lock.hpp"

namespace deckle {

/// A card on its way through stage 1.
struct Draft {
  Card card;
  /// The id without its copy number.
  std::string stem;
  const Group* group = nullptr;
  /// The card of the lock whose draws it should keep.
  const LockedCard* locked = nullptr;
  /// One of those draws could not be kept, so it must be printed again anyway.
  bool redrawn = false;

  /// What the lock holds for a field, if anything.
  [[nodiscard]] const Value* kept(std::string_view field) const {
    return locked ? locked->fields.find(field) : nullptr;
  }
  [[nodiscard]] bool was_printed() const { return locked && !locked->front.empty(); }
  /// How bad it is to change this card. Only a printed one that is still good costs paper.
  [[nodiscard]] std::int64_t price() const { return was_printed() && !redrawn ? 1000 : 1; }

  void set_drawn(const std::string& field, Value value) {
    if (const Value* before = kept(field); before && before->to_json() != value.to_json()) redrawn = true;
    card.fields.set(field, std::move(value));
  }
};

}  // namespace deckle
