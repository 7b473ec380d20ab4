#pragma once

#include <cstdint>
#include <string_view>

namespace deckle {

/// Equal for SVGs that differ only in comments, indentation and line ends. Locks hold it, so it must not change.
std::uint64_t svg_digest(std::string_view svg, std::string_view stylesheet);

}  // namespace deckle
