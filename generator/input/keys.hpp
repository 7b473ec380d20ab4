#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "input/expr/expr.hpp"

namespace deckle {

struct KeyTable;

/// One key of a YAML construct. The parser, its suggestions, the JSON Schemas and the docs test all read these.
struct Key {
  enum class Type { any, text, number, integer, flag, length, color, file, choice, list, map, table_list, table_map };

  std::string_view name;
  Type type;
  std::string_view help;
  /// For Type::choice; for Type::any, the words that an editor should offer.
  std::span<const std::string_view> choices{};
  /// For the table types: the construct, or one of the constructs, found inside.
  std::vector<const KeyTable*> (*inner)() = nullptr;
};

struct KeyTable {
  /// As in "unknown key in a group".
  std::string_view what;
  std::vector<Key> keys;
  /// The key that marks a map as this construct, where several may stand.
  std::string_view marker{};

  [[nodiscard]] const Key* find(std::string_view name) const;
  [[nodiscard]] Names names() const;
  /// The map that an expression gave, if it has no other keys than these.
  [[nodiscard]] const Map& checked(const Setting& setting) const;
};

/// A YAML map, read against its table. Problems are collected, so that reading can go on.
class Keys {
 public:
  /// Reports unknown keys. Throws if the node is not a map.
  Keys(const Node& node, const KeyTable& table, Diagnostics& problems);

  [[nodiscard]] const Node* node(std::string_view name) const;
  /// The key's value. A constant of the wrong type is reported at once, even if no card comes to use it.
  [[nodiscard]] std::optional<Expr> expr(std::string_view name) const;
  /// The key's value as a map of names to expressions.
  [[nodiscard]] std::vector<Expr> definitions(std::string_view name) const;
  /// Evaluates the key, if it is there, and hands the Setting to `use`.
  template <typename Use>
  void read(std::string_view name, const Scope& scope, Use use) const {
    if (const auto found = expr(name)) problems_.attempt([&] { use(found->read(scope)); });
  }

 private:
  const Node& node_;
  const KeyTable& table_;
  Diagnostics& problems_;
};

/// Which of `tables` a map is, by the marker key that it holds. Throws if it holds none.
std::size_t identify(const Node& node, const std::vector<const KeyTable*>& tables, std::string_view what,
                     std::string_view advice = {});

/// Checks a file's `format:` before anything else in it is judged.
void check_format(const Node& root);

}  // namespace deckle
