#pragma once

#include <filesystem>
#include <string_view>

#include "core/source.hpp"

namespace deckle {

/// Turns a file's bytes into UTF-8 with "\n" line ends. Reads UTF-8 and UTF-16, with or without a byte order
/// mark, and Windows-1252. Anything else is an error at the first byte that shows it.
SourcePtr decode_text(const std::filesystem::path& path, std::string_view bytes);

}  // namespace deckle
