#pragma once

#include <array>
#include <string>
#include <string_view>

namespace deckle {

enum class FileKind { deck, layout };
inline constexpr std::array<std::string_view, 2> file_kind_names{"deck", "template"};

/// A JSON Schema for editors, made from the key tables that the parser reads.
std::string json_schema(FileKind kind);

}  // namespace deckle
