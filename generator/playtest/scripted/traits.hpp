#pragma once

#include "playtest/scripted/smart.hpp"

struct lua_State;

/// What a bot sees of Lua's values: numbers, text and flags, and a table's own fields that are such. It never looks
/// into a table within a table. These raise no Lua error.
namespace deckle {

/// Of the option on top of the stack.
void add_traits(lua_State* state, std::uint32_t option, std::vector<OptionTrait>& traits);

/// One thing that a seat was shown.
struct Sight {
  std::uint64_t name = 0;
  /// A number has two keys, so that what is learnt at 17 also holds a little at 18.
  std::uint64_t exact = 0;
  std::uint64_t rough = 0;
};

/// Of the table on top of the stack. The sights stay in the order of their names, and a new one replaces its namesake.
/// False if a value is not plain.
bool add_sights(lua_State* state, std::vector<Sight>& sights);

}  // namespace deckle
