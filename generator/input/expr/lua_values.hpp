#pragma once

#include "core/source.hpp"
#include "core/value.hpp"
#include "input/expr/block_cache.hpp"

struct lua_State;

/// Carries Values into Lua and back. Lists and maps go in as read-only views, so nothing is copied and no
/// expression can change what the next one sees. A list or map has one view at a time, so it can be a table's key.
///
/// Lua reports errors with longjmp. So whatever it can call keeps no object with a destructor on the C++ stack.
namespace deckle::lua_values {

/// Registers the views' metatable. `blocks` are the state's own.
void install(lua_State* state, BlockCache& blocks);

/// Views that are pushed from now on count as made from now on, whatever earlier jobs left in memory.
void begin_job(lua_State* state);
/// As BlockCache::serial_of().
std::int64_t serial_of_view(lua_State* state, int index);

void push(lua_State* state, const Value& value);

/// Pushes what `push_copy` needs to make a list or a map as plain tables, which are quicker to read than views and can
/// be changed. What is under `deckle` stays a view.
void push_copy_source(lua_State* state, const Value& value);
/// Pushes a new copy from the source at `index`.
void push_copy(lua_State* state, int index);

/// Raises no Lua error; throws an Error at `where` for what a Value cannot hold.
Value pull(lua_State* state, int index, const Location& where);

/// A Lua function: "list" or "map" for a view, and nil for anything else.
int view_kind(lua_State* state);

/// Empty unless it is text or a number. It lasts as long as that stays on the stack.
std::string_view text_at(lua_State* state, int index);
/// A number, a flag or text, as a map's key would spell it.
std::optional<std::string> key_text(lua_State* state, int index);

}  // namespace deckle::lua_values
