#include "input/expr/lua_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <lua.hpp>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "input/expr/reading_scope.hpp"

namespace deckle::lua_values {
namespace {

constexpr const char* view_type = "table";

/// The only userdata that a script can get.
struct View {
  Value value;
  BlockCache::Serial serial = 0;
};

/// In the registry, with two user values: the views' metatable, and a weak table of the views by their contents.
struct Views {
  BlockCache* blocks;
  BlockCache::Serial job_start = 0;
};
constexpr char views_key = 0;

Views& push_views(lua_State* state) {
  lua_rawgetp(state, LUA_REGISTRYINDEX, &views_key);
  return *static_cast<Views*>(lua_touserdata(state, -1));
}

void push_view(lua_State* state, const Value& value) {
  luaL_checkstack(state, 5, nullptr);
  const Views& views = push_views(state);
  const void* contents = value.list() ? static_cast<const void*>(value.list()) : value.map();
  lua_getiuservalue(state, -1, 2);
  if (lua_rawgetp(state, -1, contents) == LUA_TNIL) {
    lua_pop(state, 1);
    new (lua_newuserdatauv(state, sizeof(View), 0)) View{value};
    // Nothing can fail between making the copy and arming its __gc.
    lua_getiuservalue(state, -3, 1);
    lua_setmetatable(state, -2);
    lua_pushvalue(state, -1);
    lua_rawsetp(state, -3, contents);
  }
  BlockCache::Serial& serial = static_cast<View*>(lua_touserdata(state, -1))->serial;
  if (serial <= views.job_start) serial = views.blocks->next_serial();
  lua_replace(state, -3);
  lua_pop(state, 1);
}

const Value* view_at(lua_State* state, int index) {
  const auto* view = static_cast<const View*>(lua_touserdata(state, index));
  return view ? &view->value : nullptr;
}

std::size_t size_of(const Value& view) { return view.list() ? view.list()->size() : view.map()->size(); }

void push_number(lua_State* state, double number) {
  constexpr double exact = 0x1p53;
  if (number == std::floor(number) && std::abs(number) <= exact) {
    lua_pushinteger(state, static_cast<lua_Integer>(number));
  } else {
    lua_pushnumber(state, number);
  }
}

const Value* element(lua_State* state, const Value& view, int key) {
  if (const List* list = view.list()) {
    const lua_Integer position = lua_type(state, key) == LUA_TNUMBER ? lua_tointeger(state, key) : 0;
    return position >= 1 && position <= std::ssize(*list) ? &(*list)[static_cast<std::size_t>(position - 1)] : nullptr;
  }
  const auto name = key_text(state, key);
  const Value* entry = name ? view.map()->find(*name) : nullptr;
  if (entry) ReadingScope::note_entry(*view.map(), *name, *entry);
  return entry;
}

int view_index(lua_State* state) {
  const Value* found = element(state, *view_at(state, 1), 2);
  if (!found) return 0;
  push(state, *found);
  return 1;
}

int view_assign(lua_State* state) {
  return luaL_error(state, "the deck's lists and maps cannot be changed; sorted() gives a copy");
}

int view_length(lua_State* state) {
  lua_pushinteger(state, static_cast<lua_Integer>(size_of(*view_at(state, 1))));
  return 1;
}

int view_equal(lua_State* state) {
  const Value* a = view_at(state, 1);
  const Value* b = view_at(state, 2);
  for (const Value* each : {a, b}) {
    if (each) ReadingScope::note_whole(*each);
  }
  lua_pushboolean(state, a && b && *a == *b ? 1 : 0);
  return 1;
}

std::optional<double> number_in_key(const std::string& key) {
  const auto number = parse_number(key);
  return number && format_number(*number) == key ? number : std::nullopt;
}

void push_key(lua_State* state, const std::string& key) {
  if (const auto number = number_in_key(key)) {
    push_number(state, *number);
  } else {
    lua_pushlstring(state, key.data(), key.size());
  }
}

/// The iterator of `pairs`. Its upvalues are the view and the number of entries given so far.
int view_next(lua_State* state) {
  const Value& view = *view_at(state, lua_upvalueindex(1));
  const lua_Integer given = lua_tointeger(state, lua_upvalueindex(2));
  const auto position = static_cast<std::size_t>(given);
  if (position >= size_of(view)) return 0;
  lua_pushinteger(state, given + 1);
  lua_replace(state, lua_upvalueindex(2));
  if (view.list()) {
    lua_pushinteger(state, given + 1);
    push(state, (*view.list())[position]);
    return 2;
  }
  const auto& [key, value] = view.map()->entry(position);
  push_key(state, key);
  push(state, value);
  return 2;
}

int view_pairs(lua_State* state) {
  ReadingScope::note_whole(*view_at(state, 1));
  lua_settop(state, 1);
  lua_pushinteger(state, 0);
  lua_pushcclosure(state, view_next, 2);
  return 1;
}

int view_collect(lua_State* state) {
  view_at(state, 1)->~Value();
  return 0;
}

/// Lua's own text for a table holds its address, which differs from run to run.
int view_text(lua_State* state) {
  lua_pushstring(state, view_type);
  return 1;
}

class Puller {
 public:
  Puller(lua_State* state, const Location& where) : state_(state), where_(where) {}

  Value pull(int index, std::size_t depth) {
    Value value = convert(index, depth);
    weight_ += lua_type(state_, index) == LUA_TTABLE ? 1 : value.weight();
    if (weight_ > limits::values) {
      throw failure(fmt::format("more than the limit of {} values", with_commas(limits::values)), "make it smaller");
    }
    if (depth + value.depth() > limits::depth) throw too_deep();
    return value;
  }

 private:
  [[nodiscard]] Error failure(const std::string& what, std::string hint) const {
    return {where_, "this expression gives " + what, std::move(hint)};
  }

  [[nodiscard]] Error too_deep() const {
    return failure(fmt::format("a table nested deeper than the limit of {} levels", limits::depth),
                   "does it contain itself?");
  }

  Value convert(int index, std::size_t depth) {
    switch (lua_type(state_, index)) {
      case LUA_TNIL: return {};
      case LUA_TBOOLEAN: return Value(lua_toboolean(state_, index) != 0);
      case LUA_TNUMBER:
        if (!std::isfinite(lua_tonumber(state_, index))) {
          throw failure("an infinite or undefined number", "does it divide by zero?");
        }
        return Value(lua_tonumber(state_, index));
      case LUA_TSTRING: return Value(text_at(index));
      case LUA_TUSERDATA: ReadingScope::note_whole(*view_at(state_, index)); return *view_at(state_, index);
      case LUA_TTABLE: return table(lua_absindex(state_, index), depth + 1);
      default:
        throw failure("a function, not a value",
                      "call it with (...); if you meant a field, this card does not have it");
    }
  }

  [[nodiscard]] std::string text_at(int index) const {
    const auto text = key_text(state_, index);
    if (!text) throw failure("a table whose keys are not text or numbers", "use text for keys");
    if (!is_valid_text(*text)) {
      throw failure("text that is not valid UTF-8",
                    "Lua's string functions count bytes and can split a letter; see utf8.offset");
    }
    return *text;
  }

  Value table(int index, std::size_t depth) {
    if (depth > limits::depth || lua_checkstack(state_, 3) == 0) throw too_deep();
    std::vector<std::pair<Value, Value>> entries;
    for (lua_pushnil(state_); lua_next(state_, index) != 0; lua_pop(state_, 1)) {
      Value key = lua_type(state_, -2) == LUA_TNUMBER ? Value(lua_tonumber(state_, -2)) : Value(text_at(-2));
      weight_ += key.weight() - 1;
      entries.emplace_back(std::move(key), pull(-1, depth));
    }
    std::ranges::sort(entries, [](const auto& a, const auto& b) { return natural_less(a.first, b.first); });
    List list;
    while (list.size() < entries.size() && entries[list.size()].first == Value(list.size() + 1)) {
      list.push_back(entries[list.size()].second);
    }
    if (list.size() == entries.size()) return Value(std::move(list));
    Map map;
    for (const auto& [key, value] : entries) map.set(key.to_text(), value);
    return Value(std::move(map));
  }

  lua_State* state_;
  const Location& where_;
  std::size_t weight_ = 0;
};

}  // namespace

std::string_view text_at(lua_State* state, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(state, index, &size);
  return {text, size};
}

std::optional<std::string> key_text(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TNUMBER: return format_number(lua_tonumber(state, index));
    case LUA_TBOOLEAN: return lua_toboolean(state, index) != 0 ? "true" : "false";
    case LUA_TSTRING: return std::string(text_at(state, index));
    default: return std::nullopt;
  }
}

std::int64_t serial_of_view(lua_State* state, int index) {
  return static_cast<std::int64_t>(static_cast<const View*>(lua_touserdata(state, index))->serial);
}

void begin_job(lua_State* state) {
  Views& views = push_views(state);
  views.job_start = views.blocks->next_serial();
  lua_pop(state, 1);
}

void install(lua_State* state, BlockCache& blocks) {
  static constexpr std::array<luaL_Reg, 8> methods{{{"__index", view_index},
                                                    {"__newindex", view_assign},
                                                    {"__len", view_length},
                                                    {"__eq", view_equal},
                                                    {"__pairs", view_pairs},
                                                    {"__gc", view_collect},
                                                    {"__tostring", view_text},
                                                    {nullptr, nullptr}}};
  new (lua_newuserdatauv(state, sizeof(Views), 2)) Views{&blocks};
  luaL_newmetatable(state, view_type);
  luaL_setfuncs(state, methods.data(), 0);
  lua_setiuservalue(state, -2, 1);
  lua_newtable(state);
  lua_newtable(state);
  lua_pushliteral(state, "v");
  lua_setfield(state, -2, "__mode");
  lua_setmetatable(state, -2);
  lua_setiuservalue(state, -2, 2);
  lua_rawsetp(state, LUA_REGISTRYINDEX, &views_key);
}

void push(lua_State* state, const Value& value) {
  if (value.number()) {
    push_number(state, *value.number());
  } else if (value.text()) {
    lua_pushlstring(state, value.text()->data(), value.text()->size());
  } else if (value.flag()) {
    lua_pushboolean(state, *value.flag() ? 1 : 0);
  } else if (value.is_nil()) {
    lua_pushnil(state);
  } else {
    push_view(state, value);
  }
}

// A source is a list of keys and values in turn, which is several times quicker to walk than a map.
void push_copy_source(lua_State* state, const Value& value) {
  luaL_checkstack(state, 3, nullptr);
  lua_newtable(state);
  for (std::size_t place = 0; place < size_of(value); ++place) {
    const auto number = static_cast<lua_Integer>(place) + 1;
    const Map::Entry* entry = value.map() ? &value.map()->entry(place) : nullptr;
    entry ? push_key(state, entry->first) : lua_pushinteger(state, number);
    lua_rawseti(state, -2, 2 * number - 1);
    const Value& item = entry ? entry->second : (*value.list())[place];
    const bool is_table = (item.list() || item.map()) && !(entry && entry->first == reserved_name);
    is_table ? push_copy_source(state, item) : push(state, item);
    lua_rawseti(state, -2, 2 * number);
  }
  lua_pushinteger(state, static_cast<lua_Integer>(size_of(value)) * (value.list() ? 1 : -1));
  lua_rawseti(state, -2, 0);
}

void push_copy(lua_State* state, int index) {
  luaL_checkstack(state, 4, nullptr);
  const int source = lua_absindex(state, index);
  lua_rawgeti(state, source, 0);
  // Negative for a map.
  const auto size = static_cast<int>(lua_tointeger(state, -1));
  lua_pop(state, 1);
  lua_createtable(state, std::max(size, 0), std::max(-size, 0));
  for (lua_Integer place = 1; place <= std::abs(size); ++place) {
    lua_rawgeti(state, source, 2 * place - 1);
    if (lua_rawgeti(state, source, 2 * place) == LUA_TTABLE) {
      push_copy(state, -1);
      lua_replace(state, -2);
    }
    lua_rawset(state, -3);
  }
}

Value pull(lua_State* state, int index, const Location& where) { return Puller(state, where).pull(index, 0); }

int view_kind(lua_State* state) {
  const Value* view = view_at(state, 1);
  if (!view) return 0;
  lua_pushstring(state, view->list() ? "list" : "map");
  return 1;
}

}  // namespace deckle::lua_values
