#pragma once

#include <exception>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/card.hpp"
#include "core/hint.hpp"
#include "core/source.hpp"
#include "core/warning.hpp"

namespace deckle {

/// A note tells what was assumed, and never fails a run.
enum class Severity { error, warning, note };
inline constexpr std::array<std::string_view, 3> severity_names{"error", "warning", "note"};

struct Diagnostic {
  Location where;
  std::string message;
  Hint hint{};
  Severity severity = Severity::error;
  /// Findings at one place with the same cause are reported once. When empty, the message is the cause.
  std::string cause{};
  /// The cards concerned, each named once.
  std::vector<CardLabel> cards{};
  /// What `allow` calls it, even when it counts as an error.
  std::optional<Warning> name{};
  /// The calls that led to it in a script, the innermost first.
  std::vector<std::string> trace{};

  /// Equal for those that are reported as one.
  [[nodiscard]] std::string key() const { return where.to_string() + (cause.empty() ? message : cause); }
};

/// Thrown for bad input or unwritable output. Only the command line prints it.
class Error : public std::exception {
 public:
  Error(Location where, std::string message, Hint hint = {});
  explicit Error(std::vector<Diagnostic> diagnostics);

  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  /// The same, after `change` has been at each of its diagnostics.
  [[nodiscard]] Error amended(const std::function<void(Diagnostic&)>& change) const;
  /// Whether a flag or argument is at fault, rather than a file.
  [[nodiscard]] bool blames_command_line() const;
  [[nodiscard]] const char* what() const noexcept override;

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// A warning about what can be read in two ways. `remedy` settles it, and the hint goes on to say how to allow it.
Diagnostic doubt(Warning name, Location where, std::string message, const std::string& remedy);

/// For a file whose values or blocks are nested past the limit.
Error nested_too_deep(Location where);

/// Collects problems, so that one run reports all that it can.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic, const CardLabel& card = {});
  void add_all(const std::vector<Diagnostic>& diagnostics, const CardLabel& card = {});
  void add_all(const Error& error, const CardLabel& card = {}) { add_all(error.diagnostics(), card); }
  void add_unless(Warnings allowed, std::optional<Diagnostic> diagnostic, const CardLabel& card = {});

  /// Runs `action` and records the Error that it throws, if any. True if it ran to its end.
  template <typename Action>
  bool attempt(Action&& action, const CardLabel& card = {}) {
    try {
      std::forward<Action>(action)();
      return true;
    } catch (const Error& error) {
      add_all(error, card);
      return false;
    }
  }

  [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }
  /// All but the warnings that are allowed.
  [[nodiscard]] std::vector<Diagnostic> without(Warnings allowed) const;
  [[nodiscard]] bool has_errors() const { return has_errors_; }
  [[nodiscard]] std::size_t count(Severity severity) const;
  void treat_warnings_as_errors();
  /// Throws everything collected, warnings too, if there is an error among it.
  void throw_if_errors() const;

 private:
  std::vector<Diagnostic> all_;
  std::unordered_map<std::string, std::size_t> index_by_cause_;
  bool has_errors_ = false;
};

}  // namespace deckle
