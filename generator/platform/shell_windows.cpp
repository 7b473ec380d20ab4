#include <cstdlib>

#include "platform/shell.hpp"

namespace deckle {

/// Git's bash sets the first variable, and cmd the second.
Shell users_shell() {
  const auto is_set = [](const char* name) { return std::getenv(name) && *std::getenv(name) != '\0'; };
  return is_set("MSYSTEM") ? Shell::posix : is_set("PROMPT") ? Shell::cmd : Shell::powershell;
}

}  // namespace deckle
