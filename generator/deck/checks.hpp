#pragma once

#include <functional>

#include "deck/deck.hpp"

namespace deckle {

/// Gives the value of `sim`, or throws an Error that says why it cannot. Empty for a check without a star.
using Simulator = std::function<Value()>;

/// A number that a check compares with another.
struct Measure {
  /// The Lua that gave it.
  std::string code;
  double value = 0;
  /// Such as ">=".
  std::string sign;
  double wanted = 0;
};

/// The list that checks read as `cards`: each card's fields, and its facts under `deckle`.
Value cards_as_values(const Deck& deck, const CardRefs& cards);

/// Judges one check on `cards`, and gives the complaint if it does not hold. Throws if it cannot be judged.
std::optional<Diagnostic> judge(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                                const Simulator& simulator = {});

/// The numbers that a check compares. None if it is judged card by card.
std::vector<Measure> measure(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                             const Simulator& simulator = {});

/// Records every unstarred check that does not hold.
void run_required_checks(const Deck& deck, const std::vector<Card>& cards, Diagnostics& problems);

}  // namespace deckle
