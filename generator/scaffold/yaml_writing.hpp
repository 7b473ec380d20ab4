#pragma once

#include <map>
#include <optional>

#include "input/yaml/writing.hpp"

namespace deckle {

/// A value on a line of its own, in quotes if YAML needs them. Expressions in it are evaluated.
std::string yaml_value(std::string_view text);

/// Users' text as a Lua string that can stand inside `${...}`.
std::string lua_text(std::string_view text);

/// `.name`, or `["name"]` where Lua needs that.
std::string lua_index(std::string_view name);

using StarterValues = std::map<std::string, std::optional<std::string>, std::less<>>;

/// One of the files in starter/. `@name@` becomes its value, and a line with a value that is absent is left out. A
/// length such as `@2.5@`, or a font size such as `@9pt@`, is multiplied by `scale`.
std::string starter_file(std::string_view name, const StarterValues& values = {}, double scale = 1);

}  // namespace deckle
