#pragma once

#include <memory>
#include <string>

#include "core/source.hpp"
#include "input/expr/scope.hpp"

namespace deckle {

/// Evaluates Lua expressions in a sandbox: no files, system or network; limited steps and memory; and no state
/// from one evaluation to the next, so results do not depend on their order. One per thread.
class Lua {
 public:
  /// `script` defines the deck's own helpers, and may be null.
  explicit Lua(SourcePtr script = nullptr);
  Lua(const Lua&) = delete;
  Lua& operator=(const Lua&) = delete;
  ~Lua();

  Value evaluate(const std::string& code, const Location& where, const Scope& scope);

  /// Runs the script by itself, to find its errors.
  void check_script(const Scope& scope);
  /// Whether the script's text mentions `name`, and so may define it.
  [[nodiscard]] bool script_defines(const std::string& name) const;

 private:
  class Machine;
  Machine& machine();

  SourcePtr script_;
  /// Started by the first expression; a deck without any never pays for it.
  std::unique_ptr<Machine> machine_;
};

}  // namespace deckle
