#pragma once

#include "core/files.hpp"
#include "deck/deck.hpp"

namespace deckle {

/// What the command line puts in place of the deck's own values.
struct Overrides {
  std::optional<std::int64_t> seed;
  /// Each is `name=value`, the value in YAML.
  Names params;
};

/// Reads a deck, recording every problem. The result is usable only if there was no error.
Deck read_deck(const Node& root, const Overrides& overrides, Files& files, Diagnostics& problems);

Error no_such_param(std::string_view flag, const std::string& name, const Names& params);

/// Splits a flag's `name=value`, and parses the value as YAML.
std::pair<std::string, NodePtr> parse_assignment(std::string_view flag, std::string_view assignment);

/// Seeds are whole numbers that YAML, JSON and Lua all hold exactly.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

}  // namespace deckle
