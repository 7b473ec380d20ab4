#pragma once

#include "core/diagnostic.hpp"

namespace deckle {

/// The likely cause of a syntax error in JSON, where the parser read no further than the byte at `offset`.
Error explain_json(const SourcePtr& source, std::size_t offset);

}  // namespace deckle
