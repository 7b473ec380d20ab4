#pragma once

#include "deck/draws/constraints/history.hpp"

namespace deckle {

/// What a repair needs of stage 1.
struct RepairContext {
  const Deck& deck;
  Lua& lua;
  Finder& finder;
  std::uint64_t salt = 0;
};

/// Changes the draws behind the fields `names` of `cards`, until those keep every guarantee and every rule that awaits
/// nothing. Cards that share a draw with them may change too. Throws an Error that names the rules that collide.
void repair_draws(History& history, const std::vector<PendingCard*>& cards, NameSet names,
                  const RepairContext& context);

}  // namespace deckle
