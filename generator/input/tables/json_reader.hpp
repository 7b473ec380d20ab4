#pragma once

#include "core/source.hpp"
#include "core/value.hpp"

namespace deckle {

/// Parses strict JSON, keeping the order of keys. A duplicate key is an Error, as is anything past a limit.
Value parse_json(const SourcePtr& source);

}  // namespace deckle
