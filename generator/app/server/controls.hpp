#pragma once

#include "app/cli/command.hpp"
#include "app/server/http.hpp"
#include "core/strings.hpp"
#include "project/project.hpp"

namespace deckle {

/// What one tab has set, as it was typed. Nothing else in a form counts, so a request cannot choose the deck.
struct Controls {
  explicit Controls(const Form& form = {});

  /// The options that `serve` was started with, and these over them. Throws for a value that makes no sense.
  [[nodiscard]] DeckOptions applied_to(DeckOptions options) const;
  /// For the user to copy: the `deckle build` command that means the same, quoted for a POSIX shell.
  [[nodiscard]] std::string build_command(Arguments arguments) const;

  bool operator==(const Controls&) const = default;

  /// Each is `name=value`.
  Names params;
  std::optional<std::string> seed;
  std::optional<std::string> sets;
  std::optional<std::string> ink;
};

/// A value as one would type it for a param.
std::string as_typed(const Value& value);

}  // namespace deckle
