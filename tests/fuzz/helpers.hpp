#pragma once

#include <algorithm>
#include <stdexcept>

#include "input/encoding.hpp"

namespace deckle::fuzz {

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// Takes the first line off an input.
inline std::string take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(input.size(), line.size() + 1));
  return decode_text("input", line)->text;
}

/// What the input is called if it is to be read as JSON or as YAML.
inline std::string document_name(std::string_view input) {
  return input.starts_with('[') || input.starts_with('{') ? "input.json" : "input.yaml";
}

}  // namespace deckle::fuzz
