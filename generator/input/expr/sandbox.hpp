#pragma once

#include <chrono>
#include <exception>
#include <lua.hpp>
#include <optional>
#include <string>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "input/expr/block_cache.hpp"
#include "input/expr/lua_keys.hpp"
#include "input/expr/scope.hpp"

namespace deckle {

/// A Lua state with no files, system or network, whose every job has limits. `Lua` runs expressions in it, and a
/// playtest whole games. One per thread.
class Sandbox {
 public:
  /// Stack slots that hold the functions that sandbox.lua returned.
  enum Slot : std::uint8_t { run_slot = 1, names_slot, globals_slot };

  struct Limits {
    /// What a message calls one job, as in "this expression".
    std::string_view job;
    std::size_t steps = 0;
    double seconds = 0;
  };

  /// `script` defines the deck's own helpers, and may be null.
  Sandbox(SourcePtr script, Limits limits);

  [[nodiscard]] lua_State* state() const { return state_.get(); }

  /// Pushes the code as a function that takes its globals as its argument, or else pushes the error.
  bool load(std::string_view code, const SourcePtr& file = nullptr);
  /// Starts a job, whose names and random numbers are those of `scope`.
  void begin(const Scope& scope, const Location& where);
  /// Counts the job's instructions as steps. That halves its speed.
  void count_instructions();
  /// Makes the job check the time at its next instruction. A signal handler may call it.
  void interrupt();

  /// After a failed call: which limit was passed, if any.
  [[nodiscard]] std::optional<std::string> limit_passed() const;
  /// After a failed call: the error on top of the stack as ours. It is at `where`, unless it names a file's line.
  [[noreturn]] void fail(const Location& where);
  /// The line at which the function at a level of the call stack stands, if it is in one of the user's files.
  [[nodiscard]] std::optional<Location> line_of(const lua_Debug& frame) const;

  /// Runs C++ that may throw, from a function that Lua called. If it throws, so does the job.
  template <typename Action>
  void guard(Action action) {
    try {
      action();
    } catch (...) {
      thrown_ = std::current_exception();
    }
    if (thrown_) luaL_error(state(), "stopped");
  }

 private:
  /// The functions that sandbox.lua is given.
  struct Host;

  static void* allocate(void* owner, void* block, std::size_t old_size, std::size_t new_size);
  static void tick(lua_State* state, lua_Debug* event);
  void spend(double steps);
  Names known_names();

  Limits limits_;
  /// Each chunk is named by its file's place here.
  std::vector<SourcePtr> files_;
  BlockCache blocks_;
  std::vector<TableKey> keys_;
  std::size_t bytes_ = 0;
  std::size_t refused_size_ = 0;
  bool out_of_memory_ = false;
  std::size_t steps_ = 0;
  bool counts_instructions_ = false;
  std::optional<double> started_at_;
  std::chrono::steady_clock::time_point first_tick_;
  const Scope* scope_ = nullptr;
  const Location* where_ = nullptr;
  /// The maps that a scope makes afresh at each look-up. Within a job, each must stay the same table.
  Map made_for_job_;
  /// These outlive the C functions that set them, which Lua may leave by longjmp.
  std::optional<Value> found_;
  std::exception_ptr thrown_;
  std::string limit_;
  std::string unknown_name_;
  /// Last, because opening and closing it use the members above.
  Handle<lua_State, lua_close> state_;
};

}  // namespace deckle
