#include "platform/shell.hpp"

namespace deckle {

Shell users_shell() { return Shell::posix; }

}  // namespace deckle
