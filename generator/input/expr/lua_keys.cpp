#include "input/expr/lua_keys.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <lua.hpp>
#include <vector>

#include "input/expr/block_cache.hpp"
#include "input/expr/lua_values.hpp"

namespace deckle {
namespace {

TableKey key_on_top(lua_State* state, lua_Integer place) {
  const int top = lua_gettop(state);
  switch (lua_type(state, -1)) {
    case LUA_TNUMBER: return {0, lua_tonumber(state, -1), lua_tointeger(state, -1), {}, place};
    case LUA_TSTRING: return {1, 0, 0, lua_values::text_at(state, -1), place};
    case LUA_TBOOLEAN: return {2, 0, lua_toboolean(state, -1), {}, place};
    case LUA_TUSERDATA: return {3, 0, lua_values::serial_of_view(state, -1), {}, place};
    default: break;
  }
  // A C function with no upvalues is not in one of Lua's blocks, and its address is as fixed as its library.
  const bool is_block = lua_iscfunction(state, -1) == 0 || lua_getupvalue(state, -1, 1) != nullptr;
  if (!is_block) return {4, 0, std::bit_cast<std::intptr_t>(lua_topointer(state, -1)), {}, place};
  if (lua_gettop(state) > top) lua_pop(state, 1);
  return {3, 0, static_cast<lua_Integer>(BlockCache::serial_of(lua_topointer(state, -1))), {}, place};
}

}  // namespace

void push_sorted_keys(lua_State* state, std::vector<TableKey>& keys) {
  keys.clear();
  lua_settop(state, 1);
  lua_newtable(state);
  for (lua_pushnil(state); lua_next(state, 1) != 0;) {
    lua_copy(state, -2, -1);
    keys.push_back(key_on_top(state, std::ssize(keys) + 1));
    lua_rawseti(state, 2, std::ssize(keys));
  }
  if (std::is_sorted(keys.begin(), keys.end())) return;
  std::sort(keys.begin(), keys.end());
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  lua_Integer place = 0;
  for (const TableKey& key : keys) {
    lua_rawgeti(state, 2, key.place);
    lua_rawseti(state, 3, ++place);
  }
}

std::size_t push_next_key(lua_State* state) {
  lua_settop(state, 2);
  const TableKey after = lua_isnil(state, 2) ? TableKey{-1} : key_on_top(state, 0);
  TableKey least{std::numeric_limits<int>::max()};
  std::size_t seen = 0;
  lua_pushnil(state);
  for (lua_pushnil(state); lua_next(state, 1) != 0; ++seen) {
    lua_pop(state, 1);
    const TableKey key = key_on_top(state, 0);
    if (!(after < key && key < least)) continue;
    least = key;
    lua_copy(state, -1, 3);
  }
  return seen;
}

}  // namespace deckle
