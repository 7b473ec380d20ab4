#include "core/json.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"

namespace deckle {
namespace {

std::string json_string(const std::string& text) {
  const auto needs_escape = [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20; };
  std::string json = "\"";
  json.reserve(text.size() + 2);
  for (auto rest = text.begin();;) {
    const auto special = std::find_if(rest, text.end(), needs_escape);
    json.append(rest, special);
    if (special == text.end()) return std::move(json) + '"';
    if (*special == '\n') {
      json += "\\n";
    } else if (*special == '"' || *special == '\\') {
      json += {'\\', *special};
    } else {
      json += fmt::format("\\u{:04x}", static_cast<int>(*special));
    }
    rest = special + 1;
  }
}

void write(const Value& value, std::size_t levels, const std::string& indent, std::string& json) {
  const std::size_t size = value.list() ? value.list()->size() : value.map() ? value.map()->size() : 0;
  if (levels == 0 || size == 0) {
    json += value.to_json();
    return;
  }
  const std::string inner = indent + "  ";
  json += value.list() ? '[' : '{';
  for (std::size_t i = 0; i < size; ++i) {
    json += i == 0 ? "\n" : ",\n";
    json += inner;
    if (value.map()) json += json_string(value.map()->entry(i).first) + ": ";
    write(value.list() ? (*value.list())[i] : value.map()->entry(i).second, levels - 1, inner, json);
  }
  json += "\n" + indent + (value.list() ? ']' : '}');
}

}  // namespace

std::string Value::to_json() const {
  return written(json_string, [](const Value& single) -> std::string {
    if (single.text()) return json_string(*single.text());
    if (single.number()) return format_number(*single.number());
    return !single.flag() ? "null" : *single.flag() ? "true" : "false";
  });
}

std::string json_document(const Value& value, std::size_t levels) {
  std::string json;
  write(value, levels, "", json);
  return json += '\n';
}

Value list_of(const Names& names) { return Value(List(names.begin(), names.end())); }

}  // namespace deckle
