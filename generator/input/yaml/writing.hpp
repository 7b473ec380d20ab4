#pragma once

#include "core/value.hpp"

namespace deckle {

/// Text as YAML reads it back, even inside brackets: bare where that is safe, and otherwise in quotes.
std::string yaml_string(std::string_view text);

/// Likewise for a map's key, which may also be a bare number or flag.
std::string yaml_key(const std::string& key);

/// Users' text as a value of a deck or a template, in which `$` then starts no reference.
std::string yaml_text(std::string_view text);

/// Any value, on one line, with its texts likewise.
std::string yaml_literal(const Value& value);

}  // namespace deckle
