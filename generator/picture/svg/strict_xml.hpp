#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// An SVG's text without the harmless faults that Expat refuses: whatever stands before the first element, comments
/// with `--` in them, marks that were not escaped, and references to control characters. Of a DOCTYPE only the entities
/// stay. Every line keeps its number.
std::string strict_xml(std::string_view text);

}  // namespace deckle
