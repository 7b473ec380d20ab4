#pragma once

#include <functional>

#include "deck/deck.hpp"

namespace deckle {

/// Gives the value of `sim`, or throws an Error that says why it cannot.
using Simulator = std::function<Value()>;

/// Judges one check on `cards`, and gives the complaint if it does not hold. Throws if it cannot be judged.
std::optional<Diagnostic> judge(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                                const Simulator& simulator);

/// Records every unstarred check that does not hold.
void run_required_checks(const Deck& deck, const std::vector<Card>& cards, Diagnostics& problems);

}  // namespace deckle
