#include "input/expr/lua.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/limits.hpp"
#include "input/expr/lua_values.hpp"
#include "input/expr/sandbox.hpp"

namespace deckle {

class Lua::Machine {
 public:
  explicit Machine(SourcePtr script)
      : box_(std::move(script), {"this expression", limits::lua_steps, limits::lua_seconds}) {}

  Value evaluate(const std::string& code, const Location& where, const Scope& scope) {
    if (const auto found = runaways_.find(code); found != runaways_.end()) {
      throw Runaway(where, found->second, runaway_hint);
    }
    lua_State* state = box_.state();
    lua_settop(state, Sandbox::globals_slot);
    box_.begin(scope, where);
    box_.count_instructions();
    lua_pushvalue(state, Sandbox::run_slot);
    if (push_chunk(code) && lua_pcall(state, 1, 1, 0) == LUA_OK) return lua_values::pull(state, -1, where);

    const auto limit = box_.limit_passed();
    if (!limit) box_.fail(where);
    // A loop around it would take as long at every turn.
    runaways_.emplace(code, *limit);
    throw Runaway(where, *limit, runaway_hint);
  }

  [[nodiscard]] bool has_run_away() const { return !runaways_.empty(); }

 private:
  static constexpr const char* runaway_hint =
      "look for a loop or a pattern that never ends, or for something that keeps growing";

  /// Keeps a chunk in the registry. That allocates, so it runs protected.
  static int keep(lua_State* state) {
    lua_pushinteger(state, luaL_ref(state, LUA_REGISTRYINDEX));
    return 1;
  }

  bool push_chunk(const std::string& code) {
    lua_State* state = box_.state();
    auto found = chunks_.find(code);
    if (found == chunks_.end()) {
      lua_pushcfunction(state, keep);
      if (!box_.load(fmt::format("return ({}\n)", code)) || lua_pcall(state, 1, 1, 0) != LUA_OK) return false;
      found = chunks_.emplace(code, lua_tointeger(state, -1)).first;
      lua_pop(state, 1);
    }
    lua_rawgeti(state, LUA_REGISTRYINDEX, found->second);
    return true;
  }

  Sandbox box_;
  std::unordered_map<std::string, lua_Integer> chunks_;
  std::unordered_map<std::string, std::string> runaways_;
};

Lua::Lua(SourcePtr script) : script_(std::move(script)) {}

Lua::~Lua() = default;

Lua::Machine& Lua::machine() {
  if (!machine_) machine_ = std::make_unique<Machine>(script_);
  return *machine_;
}

Value Lua::evaluate(const std::string& code, const Location& where, const Scope& scope) {
  return machine().evaluate(code, where, scope);
}

bool Lua::has_run_away() const { return machine_ && machine_->has_run_away(); }

void Lua::restart() { machine_.reset(); }

void Lua::check_script(const Scope& scope) {
  // The first look-up that gets past the deck's own names runs the script.
  if (script_) evaluate("assert and nil", Location{script_}, scope);
}

bool Lua::script_defines(const std::string& name) const {
  return script_ && script_->text.find(name) != std::string::npos;
}

}  // namespace deckle
