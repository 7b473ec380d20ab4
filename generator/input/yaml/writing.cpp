#include "input/yaml/writing.hpp"

#include <algorithm>

namespace deckle {

std::string yaml_string(std::string_view text) {
  const auto is_harmless = [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "_-./% "); };
  const bool is_share = text.ends_with('%') && is_digit(text.front());
  // Other programs take `yes` for a flag, and Deckle takes `a..b` for a range.
  const bool is_bare = !text.empty() && (is_letter(text.front()) || text.starts_with("../") || is_share) &&
                       text.back() != ' ' && std::ranges::all_of(text, is_harmless) &&
                       !has({"true", "false", "null", "yes", "no", "on", "off"}, lower(text)) &&
                       text.find("..", text.rfind('/') + 1) == nowhere;
  return is_bare ? std::string(text) : Value(std::string(text)).to_json();
}

std::string yaml_key(const std::string& key) {
  const Value bare = Value::from_plain(key);
  return bare.number() || bare.flag() ? key : yaml_string(key);
}

std::string yaml_text(std::string_view text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '$' ? 2 : 1, c);
  return yaml_string(doubled);
}

std::string yaml_literal(const Value& value) {
  return value.written(
      yaml_key, [](const Value& single) { return single.text() ? yaml_text(*single.text()) : single.to_json(); });
}

}  // namespace deckle
