#include "input/expr/lua.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <lua.hpp>
#include <unordered_map>
#include <utility>

#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "embedded/sandbox_lua.hpp"
#include "input/expr/expr.hpp"
#include "input/expr/lua_errors.hpp"
#include "input/expr/lua_values.hpp"
#include "input/expr/pattern_cost.hpp"
#include "input/expr/translator.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

/// Every chunk takes its environment as its argument. This stays on the first line, to keep line numbers true.
constexpr std::string_view chunk_opening = "local _ENV = ...; ";
constexpr int steps_per_tick = 1000;

/// Stack slots that hold what sandbox.lua returned.
constexpr int run_slot = 1;
constexpr int names_slot = 2;

}  // namespace

class Lua::Machine {
 public:
  explicit Machine(SourcePtr script) : script_(std::move(script)), state_(lua_newstate(allocate, this)) {
    if (!state_) throw std::bad_alloc();
    lua_State* state = state_.get();
    *static_cast<Machine**>(lua_getextraspace(state)) = this;
    lua_pushcfunction(state, start);
    if (script_) {
      if (!load(script_->text, "=script")) fail(Location{script_});
    } else {
      lua_pushnil(state);
    }
    if (lua_pcall(state, 1, 2, 0) != LUA_OK) fail({});
  }

  Value evaluate(const std::string& code, const Location& where, const Scope& scope) {
    if (const auto found = runaways_.find(code); found != runaways_.end()) {
      throw Runaway(where, found->second, runaway_hint);
    }
    lua_State* state = state_.get();
    lua_settop(state, names_slot);
    scope_ = &scope;
    where_ = &where;
    steps_ = 0;
    started_at_.reset();
    stop_reason_.clear();
    unknown_name_.clear();
    refused_size_ = 0;
    out_of_memory_ = false;
    // Setting the hook restarts its count, so that the limit falls at the same step whatever ran before.
    lua_sethook(state, tick, LUA_MASKCOUNT, steps_per_tick);
    lua_pushvalue(state, run_slot);
    if (push_chunk(code) && lua_pcall(state, 1, 1, 0) == LUA_OK) return lua_values::pull(state, -1, where);

    if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
    if (out_of_memory_) {
      stop_reason_ =
          fmt::format("this expression is over the limit of {} MB of memory", limits::lua_bytes / limits::megabyte);
    }
    if (!stop_reason_.empty()) {
      // A loop around it would take as long at every turn.
      runaways_.emplace(code, stop_reason_);
      throw Runaway(where, stop_reason_, runaway_hint);
    }
    fail(where);
  }

  [[nodiscard]] bool has_run_away() const { return !runaways_.empty(); }

 private:
  static constexpr const char* runaway_hint =
      "look for a loop or a pattern that never ends, or for something that keeps growing";

  static Machine& of(lua_State* state) { return **static_cast<Machine**>(lua_getextraspace(state)); }

  static void* allocate(void* owner, void* block, std::size_t old_size, std::size_t new_size) {
    Machine& machine = *static_cast<Machine*>(owner);
    const std::size_t total = machine.bytes_ - (block ? old_size : 0) + new_size;
    if (new_size == 0) {
      std::free(block);
      machine.bytes_ = total;
      return nullptr;
    }
    // Making a large string is one instruction, so its size counts as steps.
    constexpr std::size_t bytes_per_step = 64;
    machine.steps_ += new_size / bytes_per_step;
    const bool grows = total > machine.bytes_;
    const bool refused = grows && (total > limits::lua_bytes || machine.steps_ > 2 * limits::lua_steps);
    void* moved = refused ? nullptr : std::realloc(block, new_size);
    if (moved) machine.bytes_ = total;
    // After a refusal Lua collects its garbage, and at once asks again. Only that may put things right.
    if (grows && std::exchange(machine.refused_size_, moved ? 0 : new_size) == new_size) machine.out_of_memory_ = false;
    if (!moved) machine.out_of_memory_ = true;
    return moved;
  }

  static void spend(lua_State* state, double steps) {
    Machine& machine = of(state);
    machine.steps_ +=
        static_cast<std::size_t>(steps < limits::lua_steps ? std::max(steps, 0.0) : limits::lua_steps + 1);
    if (machine.steps_ <= limits::lua_steps) return;
    machine.stop_reason_ = fmt::format("this expression is over the limit of {} steps", with_commas(limits::lua_steps));
    luaL_error(state, "stopped");
  }

  static void tick(lua_State* state, lua_Debug* /*event*/) {
    spend(state, steps_per_tick);
    // Most expressions end before their first tick, and never read the clock.
    Machine& machine = of(state);
    if (!machine.started_at_) machine.started_at_ = thread_seconds();
    if (thread_seconds() - *machine.started_at_ < limits::lua_seconds) return;
    machine.stop_reason_ = fmt::format("this expression is over the limit of {} seconds", limits::lua_seconds);
    luaL_error(state, "stopped");
  }

  /// Takes "find", "first", "gmatch" or "gsub", and then that string function's arguments.
  static int cost_of_pattern(lua_State* state) {
    const auto text_at = [&](int index) {
      std::size_t size = 0;
      const char* text = lua_tolstring(state, index, &size);
      return text ? std::string_view(text, size) : std::string_view();
    };
    const std::string_view kind = text_at(1);
    const std::string_view subject = text_at(2);
    std::string_view pattern = text_at(3);
    const lua_Integer from = kind == "gsub" ? 0 : lua_tointeger(state, 4);
    const auto start = static_cast<std::size_t>(from > 0    ? from - 1
                                                : from == 0 ? 0
                                                            : std::max<lua_Integer>(0, std::ssize(subject) + from));
    std::size_t cost = 0;
    if (kind == "find" &&
        (lua_toboolean(state, 5) != 0 || pattern.find_first_of("^$*+?.([%-") == std::string_view::npos)) {
      cost = (subject.size() - std::min(start, subject.size())) / 16 * (1 + pattern.size() / 16);
    } else {
      const bool anchored = kind != "gmatch" && pattern.starts_with('^');
      pattern.remove_prefix(anchored ? 1 : 0);
      cost = pattern_cost(subject, start, pattern, anchored, kind.starts_with('g'), limits::lua_steps);
    }
    // A replacement is read again at every match.
    if (kind == "gsub") cost += subject.size() * (text_at(4).size() / 16);
    lua_pushnumber(state, static_cast<lua_Number>(cost));
    return 1;
  }

  static int charge(lua_State* state) {
    spend(state, lua_tonumber(state, 1));
    return 0;
  }

  /// Asked when an expression has caught an error.
  static int stopped(lua_State* state) {
    Machine& machine = of(state);
    machine.unknown_name_.clear();
    lua_pushboolean(state, !machine.stop_reason_.empty() || machine.thrown_ || machine.out_of_memory_ ? 1 : 0);
    return 1;
  }

  static int lookup(lua_State* state) {
    Machine& machine = of(state);
    const char* name = luaL_checkstring(state, 1);
    try {
      // The simulation behind `sim` is not the expression's time.
      const bool is_timed = machine.started_at_ && std::string_view(name) == "sim";
      if (is_timed) *machine.started_at_ -= thread_seconds();
      machine.found_ = machine.scope_->find(name);
      if (is_timed) *machine.started_at_ += thread_seconds();
    } catch (...) {
      machine.thrown_ = std::current_exception();
    }
    if (machine.thrown_) return luaL_error(state, "stopped");
    if (!machine.found_) return 0;
    lua_pushboolean(state, 1);
    lua_values::push(state, *machine.found_);
    return 2;
  }

  /// Looks up one text. It fills in no references, since their Lua could not run within this.
  static int translate(lua_State* state) {
    Machine& machine = of(state);
    std::size_t size = 0;
    const char* text = luaL_checklstring(state, 1, &size);
    if (!machine.scope_->translator()) return 1;
    spend(state, 100 + static_cast<double>(size));
    try {
      machine.found_ = Value(machine.scope_->translator()->translate_plain({text, size}, *machine.where_));
    } catch (...) {
      machine.thrown_ = std::current_exception();
    }
    if (machine.thrown_ || !machine.found_) return luaL_error(state, "stopped");
    lua_values::push(state, *machine.found_);
    return 1;
  }

  static int unknown(lua_State* state) {
    of(state).unknown_name_ = luaL_checkstring(state, 1);
    lua_pushstring(state, "unknown name");
    return lua_error(state);
  }

  static int random(lua_State* state) {
    lua_pushnumber(state, of(state).scope_->random().unit());
    return 1;
  }

  /// Takes the compiled script or nil, and returns what sandbox.lua does.
  static int start(lua_State* state) {
    static constexpr std::array<luaL_Reg, 5> libraries{{{LUA_GNAME, luaopen_base},
                                                        {LUA_MATHLIBNAME, luaopen_math},
                                                        {LUA_STRLIBNAME, luaopen_string},
                                                        {LUA_TABLIBNAME, luaopen_table},
                                                        {LUA_UTF8LIBNAME, luaopen_utf8}}};
    static constexpr std::array<luaL_Reg, 9> host{{{"translate", translate},
                                                   {"charge", charge},
                                                   {"pattern_cost", cost_of_pattern},
                                                   {"stopped", stopped},
                                                   {"lookup", lookup},
                                                   {"unknown", unknown},
                                                   {"random", random},
                                                   {"view_kind", lua_values::view_kind},
                                                   {nullptr, nullptr}}};
    for (const luaL_Reg& library : libraries) luaL_requiref(state, library.name, library.func, 1);
    lua_values::install(state);
    if (luaL_loadbufferx(state, embedded::sandbox_lua.data(), embedded::sandbox_lua.size(), "=sandbox", "t") !=
        LUA_OK) {
      return lua_error(state);
    }
    lua_newtable(state);
    luaL_setfuncs(state, host.data(), 0);
    lua_pushvalue(state, 1);
    lua_call(state, 2, 2);
    return 2;
  }

  /// Pushes the compiled chunk, or else the error.
  bool load(std::string_view code, const char* name) {
    const std::string chunk = fmt::format("{}{}", chunk_opening, code);
    if (luaL_loadbufferx(state_.get(), chunk.data(), chunk.size(), name, "t") != LUA_OK) return false;
    // A loaded chunk would hold the real globals.
    lua_pushnil(state_.get());
    lua_setupvalue(state_.get(), -2, 1);
    return true;
  }

  /// Keeps a chunk in the registry. That allocates, so it runs protected.
  static int keep(lua_State* state) {
    lua_pushinteger(state, luaL_ref(state, LUA_REGISTRYINDEX));
    return 1;
  }

  bool push_chunk(const std::string& code) {
    lua_State* state = state_.get();
    auto found = chunks_.find(code);
    if (found == chunks_.end()) {
      lua_pushcfunction(state, keep);
      if (!load(fmt::format("return ({}\n)", code), "=expression") || lua_pcall(state, 1, 1, 0) != LUA_OK) return false;
      found = chunks_.emplace(code, lua_tointeger(state, -1)).first;
      lua_pop(state, 1);
    }
    lua_rawgeti(state, LUA_REGISTRYINDEX, found->second);
    return true;
  }

  /// Throws the Lua error on top of the stack as ours.
  [[noreturn]] void fail(const Location& where) {
    lua_State* state = state_.get();
    if (!unknown_name_.empty()) throw UnknownName(unknown_name_, where, known_names());
    throw lua_failure(lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "an error was raised", where,
                      script_);
  }

  Names known_names() {
    Names names = scope_->names();
    lua_pushvalue(state_.get(), names_slot);
    if (lua_pcall(state_.get(), 0, 1, 0) != LUA_OK) return names;
    const Value helpers = lua_values::pull(state_.get(), -1, {});
    for (const Value& name : *helpers.list()) names.push_back(name.to_text());
    return names;
  }

  SourcePtr script_;
  std::size_t bytes_ = 0;
  std::size_t refused_size_ = 0;
  bool out_of_memory_ = false;
  std::size_t steps_ = 0;
  std::optional<double> started_at_;
  const Scope* scope_ = nullptr;
  const Location* where_ = nullptr;
  /// These outlive the C functions that set them, which Lua may leave by longjmp.
  std::optional<Value> found_;
  std::exception_ptr thrown_;
  std::string stop_reason_;
  std::string unknown_name_;
  std::unordered_map<std::string, lua_Integer> chunks_;
  std::unordered_map<std::string, std::string> runaways_;
  /// Last, because opening and closing it use the members above.
  Handle<lua_State, lua_close> state_;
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
