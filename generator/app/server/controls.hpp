#pragma once

#include "app/command.hpp"
#include "app/server/http.hpp"

/// The page's controls are the flags of `deckle build` under another face.
namespace deckle {

/// What `serve` was started with, and over it the form's `param`, `seed`, `sets` and `ink`. Nothing else in the
/// form counts, so a request cannot choose the deck.
Arguments with_controls(Arguments started_with, const Form& form);

/// The `deckle build` command that means the same, quoted for a POSIX shell.
std::string build_command_line(const Arguments& arguments);

/// A value as one would type it after `--param name=`.
std::string as_typed(const Value& value);

}  // namespace deckle
