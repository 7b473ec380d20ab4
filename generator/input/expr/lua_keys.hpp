#pragma once

#include <cstddef>

struct lua_State;

namespace deckle {

// Lua's own order of a table's keys differs from run to run. Ours is numbers, then text, then flags, each sorted, and
// then tables and functions, as they were made.

/// Pushes a list of the keys of the table that is the first argument.
void push_sorted_keys(lua_State* state);

/// Takes a table, and one of its keys or nil. Pushes the key after that or nil, and gives the number that it looked at.
std::size_t push_next_key(lua_State* state);

}  // namespace deckle
