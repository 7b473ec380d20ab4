#pragma once

#include "app/cli/command.hpp"
#include "app/server/http.hpp"
#include "core/strings.hpp"

namespace deckle {

/// What one tab has set, as it was typed. Nothing else in a form counts, so a request cannot choose the deck or a file.
struct Controls {
  explicit Controls(const Form& form = {});

  /// The arguments that `serve` was started with, and these over them.
  [[nodiscard]] Arguments over(Arguments arguments) const;

  bool operator==(const Controls&) const = default;

  /// Each is `name=value`, in YAML. A form has them so as `param`, or as `text` with a value that is taken as it
  /// stands.
  Names params;
  /// By the flag's name, such as "--seed".
  std::map<std::string, std::string> flags;
};

/// Adds those of the named flags that the form has a value for, under the name without its dashes.
void take_flags(const Form& form, const Names& flags, Arguments& arguments);

/// For the user to copy: the `deckle build` command that means the same, quoted for a POSIX shell.
std::string command_to_build(const Arguments& arguments);

/// A value as one would type it for a param.
std::string as_typed(const Value& value);
/// As its cell has it.
std::string as_written(const Value& value);

}  // namespace deckle
