#pragma once

#include <memory>
#include <string>

#include "core/diagnostic.hpp"
#include "input/expr/scope.hpp"

namespace deckle {

/// An expression went over a limit of steps, time or memory.
class Runaway : public Error {
 public:
  using Error::Error;
};

/// Evaluates Lua expressions in a sandbox: no files, system or network; limited steps and memory; and no state
/// from one evaluation to the next, so results do not depend on their order. One per thread.
class Lua {
 public:
  /// `script` defines the deck's own helpers, and may be null.
  explicit Lua(SourcePtr script = nullptr);
  ~Lua();

  Value evaluate(const std::string& code, const Location& where, const Scope& scope);

  /// After a Runaway, the same code is refused without being run, until a restart. So a loop over cards stops at the
  /// first one, or it would blame the others too.
  [[nodiscard]] bool has_run_away() const;
  void restart();

  /// Runs the script by itself, to find its errors.
  void check_script(const Scope& scope);
  /// Whether the script's text mentions `name`, and so may define it.
  [[nodiscard]] bool script_defines(const std::string& name) const;

 private:
  struct Machine;

  SourcePtr script_;
  /// Started by the first expression; a deck without any never pays for it.
  std::unique_ptr<Machine> machine_;
};

}  // namespace deckle
