#pragma once

struct lua_State;

namespace deckle {

/// Pushes a list of the keys of the table that is the first argument: numbers, then text, then flags, each in order.
/// Lua's own order differs from run to run. Raises a Lua error for keys that have no order.
void push_sorted_keys(lua_State* state);

}  // namespace deckle
