#pragma once

#include "deck/draws/constraints/position.hpp"

/// A local search: it changes or trades the hands of cards that are at fault, and now and then accepts a step back.
namespace deckle::puzzle {

/// True if it reached a position with no faults before `budget` was spent.
bool repair(Position& position, Random& random, std::int64_t budget);

/// Gives locked cards their hands back, wherever the faults that this makes can be mended for less.
void lower_price(Position& position, Random& random);

/// Shuffles a position that has no faults, and leaves it with none.
void stir(Position& position, Random& random);

}  // namespace deckle::puzzle
