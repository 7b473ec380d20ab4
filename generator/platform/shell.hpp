#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// Text as one word of a command that the user can paste into a shell.
std::string shell_quoted(std::string_view text);

}  // namespace deckle
