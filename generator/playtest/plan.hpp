#pragma once

#include <cstdint>
#include <optional>

#include "deck/deck.hpp"
#include "input/keys.hpp"
#include "playtest/game.hpp"

namespace deckle {

inline constexpr std::size_t most_games = 10'000'000;

/// What one run changes about the deck's `playtest:`. The game's own limits and switches judge them.
struct PlaytestOptions {
  std::optional<Setting> games{};
  std::optional<Setting> players{};
  std::optional<Setting> bot{};
  /// Each is named by its key.
  std::vector<Setting> rules{};
  /// Another stream plays other games with the same cards.
  std::uint64_t stream = 0;
};

/// A run with nothing left to decide but its cards.
struct Plan {
  const GameType* type = nullptr;
  std::size_t games = 0;
  Setup setup{};
  /// The root of the games' random streams.
  Hash key{};
};

const KeyTable& playtest_keys();

/// The deck's `playtest:` with the options' changes, and no cards. Throws an Error with every problem in either.
Plan read_plan(const Deck& deck, const PlaytestOptions& options = {});

}  // namespace deckle
