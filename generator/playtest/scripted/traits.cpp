#include "playtest/scripted/traits.hpp"

#include <algorithm>
#include <lua.hpp>

#include "input/expr/lua_values.hpp"

namespace deckle {
namespace {

/// So many binary digits tell all whole numbers up to 64 apart.
constexpr int exact_bits = 6;
constexpr int rough_bits = 2;

bool is_plain(lua_State* state, int index) {
  const int type = lua_type(state, index);
  return type == LUA_TNUMBER || type == LUA_TSTRING || type == LUA_TBOOLEAN;
}

/// Of a plain value, under a name.
std::uint64_t key_at(lua_State* state, int index, std::uint64_t name) {
  if (lua_type(state, index) == LUA_TNUMBER) return rounded_key(name, lua_tonumber(state, index), exact_bits);
  if (lua_isboolean(state, index)) return scramble(name + 1 + static_cast<std::uint64_t>(lua_toboolean(state, index)));
  return scramble(name + Hash().add(lua_values::text_at(state, index)).value());
}

void add_plain(lua_State* state, std::uint64_t name, std::uint32_t option, std::vector<OptionTrait>& traits) {
  if (!is_plain(state, -1)) return;
  traits.push_back({key_at(state, -1, name), option});
  if (lua_type(state, -1) != LUA_TNUMBER) return;
  const double number = lua_tonumber(state, -1);
  if (number != 0 && std::abs(number) <= largest_amount) traits.push_back({name, option, static_cast<float>(number)});
}

}  // namespace

void add_traits(lua_State* state, std::uint32_t option, std::vector<OptionTrait>& traits) {
  if (!lua_istable(state, -1)) return add_plain(state, 0, option, traits);
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    if (is_plain(state, -2) && is_plain(state, -1)) add_plain(state, key_at(state, -2, 0), option, traits);
  }
}

bool add_sights(lua_State* state, std::vector<Sight>& sights) {
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    if (!is_plain(state, -2) || !is_plain(state, -1)) return false;
    const std::uint64_t name = key_at(state, -2, 0);
    const bool is_number = lua_type(state, -1) == LUA_TNUMBER;
    auto place = std::ranges::lower_bound(sights, name, {}, &Sight::name);
    if (place == sights.end() || place->name != name) place = sights.emplace(place);
    *place = {name, key_at(state, -1, name), is_number ? rounded_key(~name, lua_tonumber(state, -1), rough_bits) : 0};
  }
  return true;
}

}  // namespace deckle
