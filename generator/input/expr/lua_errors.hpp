#pragma once

#include "core/diagnostic.hpp"

namespace deckle {

/// One of Lua's own errors as ours. It is at `where`, unless it names a line of `script`.
/// Lua tells the place and the kind of a fault in words alone, so this is the one file that reads a library's message.
Error lua_failure(std::string message, Location where, const SourcePtr& script);

}  // namespace deckle
