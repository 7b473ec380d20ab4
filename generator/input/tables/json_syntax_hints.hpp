#pragma once

#include "core/diagnostic.hpp"

namespace deckle {

/// What the parser knew when it gave up. Places are offsets in the source.
struct JsonStop {
  /// The last byte that it read.
  std::size_t offset = 0;
  /// The innermost bracket that is open.
  std::optional<std::size_t> bracket{};
  /// The end of the last string that it took, and the start of that if it was a key.
  std::size_t string_end = 0;
  std::optional<std::size_t> key{};
};

/// The likely cause of a syntax error in JSON.
Error explain_json(const SourcePtr& source, const JsonStop& stop);

}  // namespace deckle
