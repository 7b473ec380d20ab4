#pragma once

#include "core/strings.hpp"
#include "deck/deck.hpp"
#include "platform/files.hpp"

namespace deckle {

/// Another value for one of the deck's params, which is named by its key.
struct ParamOverride {
  Expr value;
  /// As it would be written in the deck.
  Value written;
  Location name_at;

  [[nodiscard]] const std::string& name() const { return value.key(); }
};

/// What one run puts in place of the deck's own values.
struct Overrides {
  std::optional<std::int64_t> seed;
  /// Of two with one name, the later counts.
  std::vector<ParamOverride> params;
  /// A lock that was made with another seed keeps that in force, for as long as the deck has the one that it had then.
  struct LockedSeed {
    std::int64_t written = 1;
    std::int64_t used = 1;
  };
  LockedSeed locked_seed{};
};

/// Reads a deck, recording every problem. The result is usable only if there was no error.
Deck read_deck(const Node& root, const Overrides& overrides, Files& files, Diagnostics& problems);

Error no_such_param(const ParamOverride& param, const Names& params);

/// Seeds are whole numbers that YAML, JSON and Lua all hold exactly.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

}  // namespace deckle
