#include "input/expr/lua_keys.hpp"

#include <algorithm>
#include <lua.hpp>
#include <string_view>
#include <tuple>
#include <vector>

#include "input/expr/lua_values.hpp"

namespace deckle {
namespace {

struct TableKey {
  int rank = 0;
  double number = 0;
  /// Large integers can differ although they are equal as `number`.
  lua_Integer integer = 0;
  std::string_view text{};
  /// In the list of keys as they came.
  lua_Integer place = 0;

  bool operator<(const TableKey& other) const {
    return std::tie(rank, number, integer, text) < std::tie(other.rank, other.number, other.integer, other.text);
  }
};

constexpr int no_rank = 3;

TableKey key_on_top(lua_State* state, lua_Integer place) {
  switch (lua_type(state, -1)) {
    case LUA_TNUMBER: return {0, lua_tonumber(state, -1), lua_tointeger(state, -1), {}, place};
    case LUA_TSTRING: return {1, 0, 0, lua_values::text_at(state, -1), place};
    case LUA_TBOOLEAN: return {2, 0, lua_toboolean(state, -1), {}, place};
    default: return {no_rank, 0, 0, {}, place};
  }
}

}  // namespace

void push_sorted_keys(lua_State* state) {
  // Not a local, since Lua may leave by longjmp.
  thread_local std::vector<TableKey> keys;
  keys.clear();
  lua_settop(state, 1);
  lua_newtable(state);
  for (lua_pushnil(state); lua_next(state, 1) != 0;) {
    lua_copy(state, -2, -1);
    keys.push_back(key_on_top(state, std::ssize(keys) + 1));
    lua_rawseti(state, 2, std::ssize(keys));
  }
  if (keys.size() < 2) return;
  const bool was_sorted = std::is_sorted(keys.begin(), keys.end());
  if (!was_sorted) std::sort(keys.begin(), keys.end());
  if (keys.back().rank == no_rank) {
    lua_pushliteral(state, "only numbers, text and flags can be put in order");
    lua_error(state);
  }
  if (was_sorted) return;
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  lua_Integer place = 0;
  for (const TableKey& key : keys) {
    lua_rawgeti(state, 2, key.place);
    lua_rawseti(state, 3, ++place);
  }
}

}  // namespace deckle
