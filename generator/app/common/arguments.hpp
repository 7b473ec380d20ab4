#pragma once

#include <map>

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

  [[nodiscard]] bool is_flag() const { return name.starts_with('-'); }
  [[nodiscard]] bool is_switch() const { return value.empty() && is_flag(); }
  /// The flag that takes a switch back: --no-pack for --pack, and --open for --no-open.
  [[nodiscard]] std::string opposite() const {
    return name.starts_with("--no-") ? "--" + name.substr(5) : "--no-" + name.substr(2);
  }
  /// The name, after its short form if it has one.
  [[nodiscard]] std::string spellings(const std::string& separator) const {
    return name == "--output" ? "-o" + separator + name : name;
  }
};

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

/// What a user typed, on a command line or into a form of the page. The flag `--seed` and the field `seed` are one.
class Arguments {
 public:
  /// Those with one name keep their order.
  using Values = std::multimap<std::string, std::string, std::less<>>;

  explicit Arguments(Values values = {}) : values_(std::move(values)) {}

  [[nodiscard]] const Values& values() const { return values_; }
  void add(std::string_view name, std::string value);
  /// In place of any that it had.
  void set(std::string_view name, const Names& values);

  [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
  [[nodiscard]] Names all(std::string_view name) const;
  /// The last value given, or nothing.
  [[nodiscard]] std::string text(std::string_view name) const { return has(name) ? all(name).back() : ""; }
  /// Likewise, as a value whose faults are the flag's.
  [[nodiscard]] std::optional<Setting> get(const std::string& name) const;
  /// The value, or `otherwise` as if it had been typed.
  [[nodiscard]] Setting get_or(const std::string& name, const std::string& otherwise) const;
  /// Those of these names that are not blank.
  [[nodiscard]] Arguments only(const Names& names) const;
  /// Throws if both were given.
  void forbid_together(const std::string& a, const std::string& b) const;

  bool operator==(const Arguments&) const = default;

 private:
  Values values_;
};

}  // namespace deckle
