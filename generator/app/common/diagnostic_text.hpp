#pragma once

#include "core/diagnostic.hpp"

namespace deckle {

/// The flag by which a choice is made.
std::string flag_of(Choice choice);

/// `file:line:column: error: what`, then the source line, a caret, the cards and the hint.
std::string to_string(const Diagnostic& diagnostic, bool color = false);

}  // namespace deckle
