#pragma once

#include "deck/draws/constraints/history.hpp"

namespace deckle {

/// The fields, cards and rules that one repair has to take into account.
struct Reach {
  /// The fields that the search varies or works out.
  NameSet live;
  /// The draws among those, and every field that follows from them.
  NameSet affected{};
  /// In the deck's order.
  std::vector<CardHistory*> cards{};
  std::vector<const GroupRule*> rules{};

  [[nodiscard]] bool is_live(const Step& step) const { return live.contains(step.field->name); }
  [[nodiscard]] bool has_hand(const CardHistory::Entry& entry) const {
    return is_live(*entry.step) && entry.step->is_draw();
  }
};

/// All that a change to the fields `names` of the cards `first` can reach, or must be able to.
Reach find_reach(History& history, const std::vector<PendingCard*>& first, NameSet names);

}  // namespace deckle
