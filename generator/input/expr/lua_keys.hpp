#pragma once

#include <cstddef>
#include <string_view>
#include <tuple>
#include <vector>

struct lua_State;

namespace deckle {

// Lua's own order of a table's keys differs from run to run. Ours is numbers, then text, then flags, each sorted, and
// then tables and functions, as they were made.

struct TableKey {
  int rank = 0;
  double number = 0;
  /// Large integers can differ although they are equal as `number`.
  long long integer = 0;
  std::string_view text{};
  /// In the list of keys as they came.
  long long place = 0;

  bool operator<(const TableKey& other) const {
    return std::tie(rank, number, integer, text) < std::tie(other.rank, other.number, other.integer, other.text);
  }
};

/// Pushes a list of the keys of the table that is the first argument. It works in `keys`, which is the caller's since
/// Lua may leave by longjmp.
void push_sorted_keys(lua_State* state, std::vector<TableKey>& keys);

/// Takes a table, and one of its keys or nil. Pushes the key after that or nil, and gives the number that it looked at.
std::size_t push_next_key(lua_State* state);

}  // namespace deckle
