#pragma once

#include <span>
#include <variant>

#include "playtest/pyrrameds/rules.hpp"

/// The course of a game.
namespace deckle::pyrrameds {

/// A fair deal starts each hand with this many medicine, and as many patients.
inline constexpr std::size_t fair_share = 2;
/// A game that nobody has won after this many turns is stuck.
inline constexpr std::size_t most_turns = 100;

struct Table {
  Pyramid pyramid;
  /// By seat.
  std::vector<Hand> hands{};
  Hand discards{};
  std::size_t turns = 0;

  /// The seat whose turn is next.
  [[nodiscard]] std::size_t seat() const { return turns % hands.size(); }
  /// The seat with an empty hand.
  [[nodiscard]] std::optional<std::size_t> winner() const;
  [[nodiscard]] bool is_over() const { return turns >= most_turns || winner(); }
};

struct Pass {};

struct Turn {
  /// How many pairs of hand card and spot were legal.
  std::size_t moves = 0;
  std::variant<Place, Swap, Pass> action;
};

/// The start of a game. There must be enough pieces for the row and the hands.
Table deal(std::span<const Piece> pieces, std::size_t players, std::size_t row_length, const Rules& rules,
           Random& random);

/// Places a card; failing that, swaps; failing that, passes. The random player gives each choice an equal chance.
Turn take_turn(Table& table, const Rules& rules, Random& random, Bot bot = Bot::random);

}  // namespace deckle::pyrrameds
