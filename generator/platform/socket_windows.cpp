#include <winsock2.h>

#include <cerrno>

#include "platform/socket.hpp"

namespace deckle {

/// Here SO_REUSEADDR would let any program take the port over.
void keep_port_private(std::uintptr_t socket) {
  const BOOL yes = TRUE;
  ::setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes), sizeof yes);
}

/// Windows fixes the length at the first call, for which the module sets CPPHTTPLIB_LISTEN_BACKLOG.
void lengthen_queue(std::uintptr_t /*socket*/) {}

int socket_failure() { return ::WSAGetLastError() == WSAEADDRINUSE ? EADDRINUSE : EACCES; }

}  // namespace deckle
