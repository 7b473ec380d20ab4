#include "input/expr/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "embedded/sandbox_lua.hpp"
#include "input/expr/condition.hpp"
#include "input/expr/expr.hpp"
#include "input/expr/lua_errors.hpp"
#include "input/expr/lua_values.hpp"
#include "input/expr/odds.hpp"
#include "input/expr/pattern_cost.hpp"
#include "input/expr/translator.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

constexpr int steps_per_tick = 1000;

Sandbox& box_of(lua_State* state) { return **static_cast<Sandbox**>(lua_getextraspace(state)); }

}  // namespace

struct Sandbox::Host {
  /// Takes "find", "first", "gmatch" or "gsub", and then that string function's arguments.
  static int cost_of_pattern(lua_State* state) {
    const auto text_at = [&](int index) { return lua_values::text_at(state, index); };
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
      // A short pattern is found as quickly here as it will be then.
      const std::size_t end = std::min(subject.size(), pattern.size() < 16 ? subject.find(pattern, start) : nowhere);
      cost = (end - std::min(start, end)) / 16 * (1 + pattern.size() / 16);
    } else {
      const bool anchored = kind != "gmatch" && pattern.starts_with('^');
      pattern.remove_prefix(anchored ? 1 : 0);
      cost = pattern_cost(subject, start, pattern, anchored, kind.starts_with('g'), box_of(state).limits_.steps);
    }
    // A replacement is read again at every match.
    if (kind == "gsub") cost += subject.size() * (text_at(4).size() / 16);
    lua_pushnumber(state, static_cast<lua_Number>(cost));
    return 1;
  }

  static int charge(lua_State* state) {
    box_of(state).spend(lua_tonumber(state, 1));
    return 0;
  }

  /// How the arguments of a function say which part of its text or list it goes through.
  enum class Extent { whole, insert, remove, one_or_span, span, unpack, offset };

  /// The bytes or items that a call of one of Lua's own functions goes through. Bad arguments are left to that
  /// function.
  static double extent_of(lua_State* state, Extent kind) {
    const bool has_size = lua_type(state, 1) == LUA_TSTRING || lua_istable(state, 1) || lua_isuserdata(state, 1) != 0;
    const auto size = has_size ? static_cast<double>(luaL_len(state, 1)) : 0;
    const auto place = [&](int index, double otherwise) {
      const double given = lua_isnumber(state, index) != 0 ? lua_tonumber(state, index) : otherwise;
      return given < 0 ? size + 1 + given : given;
    };
    switch (kind) {
      case Extent::insert: return lua_gettop(state) < 3 ? 0 : size - place(2, size);
      case Extent::remove: return size - place(2, size);
      case Extent::one_or_span: return std::min(size, place(3, place(2, 1)) - place(2, 1));
      case Extent::span: return std::min(size, place(3, size) - place(2, 1));
      case Extent::unpack: return std::min(place(3, size) - lua_tonumber(state, 2), static_cast<double>(LUAI_MAXSTACK));
      case Extent::offset: return std::min(size, std::abs(lua_tonumber(state, 2)));
      default: return size;
    }
  }

  /// Takes one of Lua's own functions and its kind, and gives one that first pays for its extent.
  static int metered(lua_State* state) {
    const lua_CFunction pay_and_call = [](lua_State* inner) {
      box_of(inner).spend(extent_of(inner, static_cast<Extent>(lua_tointeger(inner, lua_upvalueindex(2)))) / 4);
      return lua_tocfunction(inner, lua_upvalueindex(1))(inner);
    };
    static constexpr std::array<const char*, 8> names{"whole", "insert", "remove", "one or span",
                                                      "span",  "unpack", "offset"};
    lua_pushinteger(state, luaL_checkoption(state, 2, nullptr, names.data()));
    lua_replace(state, 2);
    lua_pushcclosure(state, pay_and_call, 2);
    return 1;
  }

  static int next_key(lua_State* state) {
    box_of(state).spend(static_cast<double>(push_next_key(state)));
    return 1;
  }

  static int says_no(lua_State* state) {
    lua_pushboolean(state, deckle::says_no(lua_values::text_at(state, 1)) ? 1 : 0);
    return 1;
  }

  static int sorted_keys(lua_State* state) {
    push_sorted_keys(state, box_of(state).keys_);
    constexpr double steps_per_key = 20;
    box_of(state).spend(steps_per_key * static_cast<double>(lua_rawlen(state, -1)));
    return 1;
  }

  /// Asked when an expression has caught an error.
  static int stopped(lua_State* state) {
    Sandbox& box = box_of(state);
    box.unknown_name_.clear();
    lua_pushboolean(state, !box.limit_.empty() || box.thrown_ || box.out_of_memory_ ? 1 : 0);
    return 1;
  }

  static int lookup(lua_State* state) {
    Sandbox& box = box_of(state);
    const char* name = luaL_checkstring(state, 1);
    box.guard([&] {
      // The simulation behind `sim` is not the expression's time.
      const bool is_timed = box.started_at_ && std::string_view(name) == "sim";
      if (is_timed) *box.started_at_ -= thread_seconds();
      const Value* made = box.made_for_job_.find(name);
      box.found_ = made ? *made : box.scope_->find(name);
      if (!made && box.found_ && is_among(name, "card typed deckle")) box.made_for_job_.set(name, *box.found_);
      if (is_timed) *box.started_at_ += thread_seconds();
    });
    if (!box.found_) return 0;
    lua_pushboolean(state, 1);
    lua_values::push(state, *box.found_);
    return 2;
  }

  /// Looks up one text. It fills in no references, since their Lua could not run within this.
  static int translate(lua_State* state) {
    Sandbox& box = box_of(state);
    std::size_t size = 0;
    const char* text = luaL_checklstring(state, 1, &size);
    if (!box.scope_->translator()) return 1;
    box.spend(100 + static_cast<double>(size));
    box.guard([&] { box.found_ = Value(box.scope_->translator()->translate_plain({text, size}, *box.where_)); });
    if (!box.found_) return 0;
    lua_values::push(state, *box.found_);
    return 1;
  }

  static int unknown(lua_State* state) {
    box_of(state).unknown_name_ = luaL_checkstring(state, 1);
    lua_pushstring(state, "unknown name");
    return lua_error(state);
  }

  static int random(lua_State* state) {
    lua_pushnumber(state, box_of(state).scope_->random().unit());
    return 1;
  }

  /// Takes the size of a pile, the cards wanted, the cards drawn, and the least that will do, which is no more.
  static int at_least(lua_State* state) {
    const auto count = [&](int index) { return static_cast<std::size_t>(lua_tointeger(state, index)); };
    box_of(state).spend(lua_tonumber(state, 3) * lua_tonumber(state, 3));
    const double chance = chances_of_at_least(chances_of_exactly(count(1), count(2), count(3)))[count(4)];
    lua_pushnumber(state, chance);
    return 1;
  }

  /// Takes the compiled script or nil, and returns what sandbox.lua does.
  static int start(lua_State* state) {
    static constexpr std::array<luaL_Reg, 5> libraries{{{LUA_GNAME, luaopen_base},
                                                        {LUA_MATHLIBNAME, luaopen_math},
                                                        {LUA_STRLIBNAME, luaopen_string},
                                                        {LUA_TABLIBNAME, luaopen_table},
                                                        {LUA_UTF8LIBNAME, luaopen_utf8}}};
    static constexpr std::array<luaL_Reg, 14> host{{{"next_key", next_key},
                                                    {"says_no", says_no},
                                                    {"translate", translate},
                                                    {"charge", charge},
                                                    {"metered", metered},
                                                    {"pattern_cost", cost_of_pattern},
                                                    {"sorted_keys", sorted_keys},
                                                    {"stopped", stopped},
                                                    {"lookup", lookup},
                                                    {"unknown", unknown},
                                                    {"random", random},
                                                    {"at_least", at_least},
                                                    {"view_kind", lua_values::view_kind},
                                                    {nullptr, nullptr}}};
    for (const luaL_Reg& library : libraries) luaL_requiref(state, library.name, library.func, 1);
    lua_values::install(state, box_of(state).blocks_);
    if (luaL_loadbufferx(state, embedded::sandbox_lua.data(), embedded::sandbox_lua.size(), "=sandbox", "t") !=
        LUA_OK) {
      return lua_error(state);
    }
    lua_newtable(state);
    luaL_setfuncs(state, host.data(), 0);
    lua_pushvalue(state, 1);
    lua_call(state, 2, globals_slot);
    return globals_slot;
  }
};

Sandbox::Sandbox(SourcePtr script, Limits limits) : limits_(limits), state_(lua_newstate(allocate, this)) {
  if (!state_) throw std::bad_alloc();
  *static_cast<Sandbox**>(lua_getextraspace(state())) = this;
  lua_pushcfunction(state(), Host::start);
  if (!script) {
    lua_pushnil(state());
  } else if (!load(script->text, script)) {
    fail(Location{std::move(script)});
  }
  if (lua_pcall(state(), 1, globals_slot, 0) != LUA_OK) fail({});
}

bool Sandbox::load(std::string_view code, const SourcePtr& file) {
  // The opening stays on the first line, to keep line numbers true.
  const std::string chunk = fmt::format("local _ENV = ...; {}", code);
  const std::string name = file ? "=" + chunk_name(files_.size()) : "=expression";
  if (file) files_.push_back(file);
  if (luaL_loadbufferx(state(), chunk.data(), chunk.size(), name.c_str(), "t") != LUA_OK) return false;
  // A loaded chunk would hold the real globals.
  lua_pushnil(state());
  lua_setupvalue(state(), -2, 1);
  return true;
}

void Sandbox::begin(const Scope& scope, const Location& where) {
  scope_ = &scope;
  where_ = &where;
  made_for_job_ = {};
  lua_values::begin_job(state());
  steps_ = 0;
  started_at_.reset();
  limit_.clear();
  unknown_name_.clear();
  refused_size_ = 0;
  out_of_memory_ = false;
}

void Sandbox::count_instructions() {
  counts_instructions_ = true;
  // Setting the hook restarts its count, so that the limit falls at the same step whatever ran before.
  lua_sethook(state(), tick, LUA_MASKCOUNT, steps_per_tick);
}

void Sandbox::interrupt() { lua_sethook(state(), tick, LUA_MASKCOUNT, 1); }

void* Sandbox::allocate(void* owner, void* block, std::size_t old_size, std::size_t new_size) {
  Sandbox& box = *static_cast<Sandbox*>(owner);
  const std::size_t total = box.bytes_ - (block ? old_size : 0) + new_size;
  if (new_size == 0) {
    box.blocks_.release(block, old_size);
    box.bytes_ = total;
    return nullptr;
  }
  // Making a large string is one instruction, so its size counts as steps.
  constexpr std::size_t bytes_per_step = 64;
  box.steps_ += new_size / bytes_per_step;
  const bool grows = total > box.bytes_;
  const bool refused = grows && (total > limits::lua_bytes || box.steps_ > 2 * box.limits_.steps);
  void* moved = refused ? nullptr : box.blocks_.resize(block, old_size, new_size);
  if (moved) box.bytes_ = total;
  // After a refusal Lua collects its garbage, and at once asks again. Only that may put things right.
  if (grows && std::exchange(box.refused_size_, moved ? 0 : new_size) == new_size) box.out_of_memory_ = false;
  if (!moved) box.out_of_memory_ = true;
  return moved;
}

void Sandbox::spend(double steps) {
  const auto most = static_cast<double>(limits_.steps);
  steps_ += static_cast<std::size_t>(steps < most ? std::max(steps, 0.0) : most + 1);
  if (steps_ <= limits_.steps) return;
  limit_ = with_commas(limits_.steps) + " steps";
  luaL_error(state(), "stopped");
}

void Sandbox::tick(lua_State* state, lua_Debug* /*event*/) {
  Sandbox& box = box_of(state);
  if (box.counts_instructions_) {
    box.spend(steps_per_tick);
  } else {
    lua_sethook(state, nullptr, 0, 0);
  }
  // Most jobs end before their first tick, and never read the clock.
  if (!box.started_at_) {
    box.started_at_ = thread_seconds();
    box.first_tick_ = std::chrono::steady_clock::now();
  }
  // A thread's own clock is slow to read, and never runs ahead of this one.
  if (std::chrono::steady_clock::now() - box.first_tick_ < std::chrono::duration<double>(box.limits_.seconds)) return;
  if (thread_seconds() - *box.started_at_ < box.limits_.seconds) return;
  box.limit_ = fmt::format("{} seconds", box.limits_.seconds);
  luaL_error(state, "stopped");
}

std::optional<std::string> Sandbox::limit_passed() const {
  if (thrown_ || (limit_.empty() && !out_of_memory_)) return std::nullopt;
  return fmt::format("{} is over the limit of {}", limits_.job,
                     out_of_memory_ ? fmt::format("{} MB of memory", limits::lua_bytes / limits::megabyte) : limit_);
}

void Sandbox::fail(const Location& where) {
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  if (!unknown_name_.empty()) throw UnknownName(unknown_name_, where, known_names());
  throw lua_failure(lua_type(state(), -1) == LUA_TSTRING ? lua_tostring(state(), -1) : "an error was raised", where,
                    files_);
}

std::optional<Location> Sandbox::line_of(const lua_Debug& frame) const {
  for (std::size_t file = 0; file < files_.size(); ++file) {
    if (chunk_name(file) == frame.short_src) return Location{files_[file], frame.currentline, 1};
  }
  return std::nullopt;
}

Names Sandbox::known_names() {
  Names names = scope_->names();
  lua_pushvalue(state(), names_slot);
  if (lua_pcall(state(), 0, 1, 0) != LUA_OK) return names;
  const Value helpers = lua_values::pull(state(), -1, {});
  for (const Value& name : *helpers.list()) names.push_back(name.to_text());
  return names;
}

}  // namespace deckle
