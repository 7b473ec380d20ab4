#pragma once

#include <cstdint>
#include <optional>

#include "deck/deck.hpp"
#include "input/keys.hpp"
#include "platform/files.hpp"
#include "playtest/simulator.hpp"

namespace deckle {

inline constexpr std::size_t most_games = 10'000'000;

/// What one run changes about the deck's `playtest:`. The game's own limits and switches judge them.
struct PlaytestOptions {
  std::optional<Setting> games{};
  std::optional<Setting> players{};
  std::optional<Setting> bot{};
  /// Each is named by its key, and holds what was typed.
  std::vector<Setting> rules{};
  /// The number of the one game to play, from 1.
  std::optional<Setting> replay{};
  /// Another stream plays other games with the same cards.
  std::uint64_t stream = 0;
};

/// A run with nothing left to decide but its cards.
struct Plan {
  /// Null for a scripted game, which has files instead.
  const GameType* type = nullptr;
  std::vector<SourcePtr> script{};
  Setup setup{};
  Games games{};

  /// The game's, or its first file's.
  [[nodiscard]] std::string name() const;
  /// All that the game has, in the order of Bot.
  [[nodiscard]] Names known_bots() const;
  /// As the key `bot` takes them.
  [[nodiscard]] std::string bots() const;
  /// The choices that would make this of `other`, each after a space.
  [[nodiscard]] Hint changes_from(const Plan& other) const;
};

const KeyTable& playtest_keys();
/// Of a starred check's own `playtest:`.
const KeyTable& check_playtest_keys();

/// The `playtest:` that the deck has, with no cards. Throws an Error with every problem in it.
Plan read_plan(const Deck& deck, Files& files);

/// That plan with the options' changes and then the check's. Throws likewise, and if the deck has none.
Plan changed_plan(std::optional<Plan> plan, const Deck& deck, const PlaytestOptions& options, const Check* check);

}  // namespace deckle
