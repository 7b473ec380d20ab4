#pragma once

#include <string>
#include <vector>

#include "core/source.hpp"

namespace deckle {

/// New text for a stretch of a Source's text.
struct Splice {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text{};
};

/// The bytes that `source` was decoded from, with those splices, which must not overlap. The file keeps its encoding,
/// its byte order mark and its line ends. It is an Error if the encoding lacks a character.
std::string spliced(std::string_view bytes, const Source& source, std::vector<Splice> splices);

}  // namespace deckle
