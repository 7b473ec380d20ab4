#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace deckle {

/// Users' text as a YAML string that is not evaluated.
std::string yaml_text(std::string_view text);

/// An expression for a column as text, or for empty text on a card that lacks it.
std::string typed_expression(const std::string& column);

/// Fills a starter file: `@name@` becomes its value, and a line whose value is absent is left out.
std::string fill(std::string_view pattern,
                 const std::map<std::string, std::optional<std::string>, std::less<>>& values);

}  // namespace deckle
