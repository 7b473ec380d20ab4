#include "core/json.hpp"

namespace deckle {
namespace {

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
    if (value.map()) json += Value(value.map()->entry(i).first).to_json() + ": ";
    write(value.list() ? (*value.list())[i] : value.map()->entry(i).second, levels - 1, inner, json);
  }
  json += "\n" + indent + (value.list() ? ']' : '}');
}

}  // namespace

std::string json_document(const Value& value, std::size_t levels) {
  std::string json;
  write(value, levels, "", json);
  return json += '\n';
}

Value list_of(const Names& names) { return Value(List(names.begin(), names.end())); }

}  // namespace deckle
