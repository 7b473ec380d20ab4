#pragma once

#include <cstdint>

/// Only the server's module has these, so that no other command loads the system's network library.
namespace deckle {

/// Before a socket is bound: keeps other programs from sharing its port, but lets the next run have it at once.
void keep_port_private(std::uintptr_t socket);

/// Lets as many connections wait as the system will.
void lengthen_queue(std::uintptr_t socket);

/// Why this thread's last call on a socket failed, as an `errno`.
int socket_failure();

}  // namespace deckle
