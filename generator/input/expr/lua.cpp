#include "input/expr/lua.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/limits.hpp"
#include "input/expr/lua_values.hpp"
#include "input/expr/sandbox.hpp"

namespace deckle {
namespace {

constexpr const char* runaway_hint =
    "look for a loop or a pattern that never ends, or for something that keeps growing";

/// Keeps a chunk in the registry. That allocates, so it runs protected.
int keep_chunk(lua_State* state) {
  lua_pushinteger(state, luaL_ref(state, LUA_REGISTRYINDEX));
  return 1;
}

}  // namespace

struct Lua::Machine {
  explicit Machine(SourcePtr script)
      : box(std::move(script), {"this expression", limits::lua_steps, limits::lua_seconds}) {}

  bool push_chunk(const std::string& code) {
    lua_State* state = box.state();
    auto found = chunks.find(code);
    if (found == chunks.end()) {
      lua_pushcfunction(state, keep_chunk);
      if (!box.load(fmt::format("return ({}\n)", code)) || lua_pcall(state, 1, 1, 0) != LUA_OK) return false;
      found = chunks.emplace(code, lua_tointeger(state, -1)).first;
      lua_pop(state, 1);
    }
    lua_rawgeti(state, LUA_REGISTRYINDEX, found->second);
    return true;
  }

  Sandbox box;
  std::unordered_map<std::string, lua_Integer> chunks;
  std::unordered_map<std::string, std::string> runaways;
};

Lua::Lua(SourcePtr script) : script_(std::move(script)) {}

Lua::~Lua() = default;

Value Lua::evaluate(const std::string& code, const Location& where, const Scope& scope) {
  if (!machine_) machine_ = std::make_unique<Machine>(script_);
  if (const auto limit = value_at(machine_->runaways, code)) throw Runaway(where, *limit, runaway_hint);
  Sandbox& box = machine_->box;
  lua_State* state = box.state();
  lua_settop(state, Sandbox::globals_slot);
  box.begin(scope, where);
  box.count_instructions();
  lua_pushvalue(state, Sandbox::run_slot);
  if (machine_->push_chunk(code) && lua_pcall(state, 1, 1, 0) == LUA_OK) return lua_values::pull(state, -1, where);

  const auto limit = box.limit_passed();
  if (!limit) box.fail(where);
  // A loop around it would take as long at every turn.
  machine_->runaways.emplace(code, *limit);
  throw Runaway(where, *limit, runaway_hint);
}

bool Lua::has_run_away() const { return machine_ && !machine_->runaways.empty(); }

void Lua::restart() { machine_.reset(); }

void Lua::check_script(const Scope& scope) {
  // The first look-up that gets past the deck's own names runs the script.
  if (script_) evaluate("assert and nil", Location{script_}, scope);
}

bool Lua::script_defines(const std::string& name) const {
  return script_ && script_->text.find(name) != std::string::npos;
}

}  // namespace deckle
