#pragma once

#include "deck/draws/constraints/assignment.hpp"

/// A local search: it changes or trades the hands of cards that are at fault, and now and then accepts a step back.
namespace deckle::puzzle {

/// True if it reached an assignment with no faults before `budget` was spent.
bool repair(Assignment& assignment, Random& random, std::int64_t budget);

/// Gives locked cards their hands back, wherever the faults that this makes can be repaired for less.
void lower_price(Assignment& assignment, Random& random);

/// Shuffles an assignment that has no faults, and leaves it with none.
void stir(Assignment& assignment, Random& random);

}  // namespace deckle::puzzle
