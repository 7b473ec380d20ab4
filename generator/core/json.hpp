#pragma once

#include <string>

#include "core/value.hpp"

namespace deckle {

/// A JSON document. The outer `levels` of lists and maps get a line for each entry, so that files diff well.
std::string json_document(const Value& value, std::size_t levels);

/// Names as a list of text.
Value list_of(const Names& names);

}  // namespace deckle
