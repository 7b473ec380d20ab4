#include <cstdlib>

#include "platform/shell.hpp"

namespace deckle {

/// Git's bash sets the first variable, and cmd the second.
Shell users_shell() {
  return std::getenv("MSYSTEM") ? Shell::posix : std::getenv("PROMPT") ? Shell::cmd : Shell::powershell;
}

}  // namespace deckle
