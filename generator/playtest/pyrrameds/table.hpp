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

// The greedy player thinks one move ahead, and sees only their own hand.

/// Places the neediest patient that fits. Medicine is kept back until none does, since only medicine lets a player
/// move a patient out of the way; it then goes where it makes way for most of the hand. `spots_by_card` has some spot.
Place greedy_place(const Pyramid& pyramid, const Hand& hand, std::span<const Spots> spots_by_card, const Rules& rules,
                   Random& random);

/// Of a few dozen of the swaps, the one after which most of the hand fits. There must be at least one.
Swap greedy_swap(Pyramid pyramid, const Hand& hand, const Swaps& swaps, const Rules& rules, Random& random);

}  // namespace deckle::pyrrameds
