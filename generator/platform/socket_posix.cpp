#include <sys/socket.h>

#include <cerrno>

#include "platform/socket.hpp"

namespace deckle {

void keep_port_private(std::uintptr_t socket) {
  const int yes = 1;
  ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

void lengthen_queue(std::uintptr_t socket) { ::listen(static_cast<int>(socket), SOMAXCONN); }

int socket_failure() { return errno; }

}  // namespace deckle
