#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "input/setting.hpp"

namespace deckle {

struct Option {
  enum class Use { optional, required, repeated };

  /// "--dpi" for a flag, "DECK" for a positional argument.
  std::string name;
  /// What the value is called in the help; empty for a switch.
  std::string value;
  std::string help;
  Use use = Use::optional;

  /// The name, after its short form if it has one.
  [[nodiscard]] std::string spellings(const std::string& separator) const {
    return name == "--output" ? "-o" + separator + name : name;
  }
};

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

/// What was typed, by option name.
class Arguments {
 public:
  explicit Arguments(char* const* argv = nullptr) : argv_(argv) {}

  /// The whole command line, as the program got it.
  [[nodiscard]] char* const* argv() const { return argv_; }

  void set(const std::string& name, Names values) { values_[name] = std::move(values); }

  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  [[nodiscard]] Names all(const std::string& name) const;
  /// The last value given. A fault in it is the command line's.
  [[nodiscard]] std::optional<Setting> get(const std::string& name) const;
  /// The value, or `otherwise` as if it had been typed.
  [[nodiscard]] Setting get_or(const std::string& name, const std::string& otherwise) const;
  /// Throws if both were given.
  void forbid_together(const std::string& a, const std::string& b) const;

 private:
  char* const* argv_;
  std::map<std::string, Names> values_;
};

struct Command {
  std::string name;
  std::string summary;
  Names examples;
  Options options;
  /// Throws an Error if it fails.
  std::function<void(const Arguments&)> run;
};

/// In the order that --help lists them.
std::vector<Command> all_commands();

Command build_command();
Command preview_command();
Command cards_command();
Command check_command();
Command stats_command();
Command serve_command();
inline constexpr int default_port = 6388;
Command lock_command();
Command diff_command();
Command odds_command();
Command simulate_command();
Command search_command();
Command export_command();
Command box_command();
Command strings_command();
Command trust_command();
Command calibrate_command();
Command new_command();
Command schema_command();

}  // namespace deckle
