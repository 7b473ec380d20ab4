#include "input/yaml/node.hpp"

#include <fmt/format.h>

#include "core/diagnostic.hpp"

namespace deckle {

const Node::Entry* Node::find(std::string_view key) const { return find_by(entries, key, &Entry::key); }

bool Node::is_nothing() const { return kind == Kind::scalar && plain && text.empty(); }

Value Node::to_value() const {
  if (kind == Kind::list) return Value(mapped(items, &Node::to_value));
  if (kind == Kind::map) {
    Map map;
    for (const Entry& entry : entries) map.set(entry.key, entry.value->to_value());
    return Value(std::move(map));
  }
  return !plain ? Value(text) : text.empty() ? Value() : Value::from_plain(text);
}

const std::vector<NodePtr>& Node::as_list(std::string_view what) const {
  if (kind == Kind::list || is_nothing()) return items;
  throw Error(where, fmt::format("{} must be a list, not {}", what, to_value().describe()),
              "start each item with '- ' on a line of its own, or write [a, b]");
}

const std::vector<Node::Entry>& Node::as_map(std::string_view what) const {
  if (kind == Kind::map || is_nothing()) return entries;
  throw Error(where, fmt::format("{} must be a map, not {}", what, to_value().describe()),
              "write 'key: value' lines, with a space after each colon");
}

}  // namespace deckle
