#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "core/strings.hpp"

namespace deckle {

class Map;
class Value;
using List = std::vector<Value>;

/// Immutable data: nothing, true or false, a number, text, a list or a map. Copies share their contents.
class Value {
 public:
  Value() = default;
  explicit Value(bool flag) : data_(Flag{flag, nullptr}) {}
  explicit Value(double number) : data_(Number{number, nullptr}) {}
  explicit Value(int number) : Value(static_cast<double>(number)) {}
  explicit Value(std::size_t number) : Value(static_cast<double>(number)) {}
  explicit Value(std::string text) : data_(std::move(text)) {}
  explicit Value(const char* text) : data_(std::string(text)) {}
  explicit Value(List list);
  explicit Value(Map map);

  /// A number or flag that prints as it was typed, such as "+1", "007" or "TRUE".
  static Value spelled(double number, std::string_view spelling);
  static Value spelled(bool flag, std::string_view spelling);
  /// What unquoted YAML stands for, and so too a map's key, which is kept as text.
  static Value from_plain(const std::string& text);

  [[nodiscard]] bool is_nil() const { return std::holds_alternative<std::monostate>(data_); }
  [[nodiscard]] const bool* flag() const;
  [[nodiscard]] const double* number() const;
  [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(&data_); }
  [[nodiscard]] const List* list() const;
  [[nodiscard]] const Map* map() const;

  /// False for nothing, false and empty text.
  [[nodiscard]] bool truthy() const;
  /// What a card would print. A list's items are joined with commas.
  [[nodiscard]] std::string to_text() const;
  /// Compact JSON. Equal values give equal JSON, so it also serves as a key.
  [[nodiscard]] std::string to_json() const;
  /// Lists in brackets and maps in braces, around keys and single values in the given forms.
  [[nodiscard]] std::string written(std::string (*key_text)(const std::string&),
                                    std::string (*single_text)(const Value&)) const;
  /// For messages: "the number 3", "a list of 2 items".
  [[nodiscard]] std::string describe() const;

  /// How many values this is when written out in full.
  [[nodiscard]] std::size_t weight() const;
  [[nodiscard]] std::size_t depth() const;

  bool operator==(const Value& other) const;

 private:
  template <typename Plain>
  struct Spelled {
    Plain value;
    std::shared_ptr<const std::string> spelling;
  };
  using Flag = Spelled<bool>;
  using Number = Spelled<double>;
  template <typename Items>
  struct Shared {
    std::shared_ptr<const Items> items;
    std::size_t weight = 1;
    std::size_t depth = 1;
  };

  std::variant<std::monostate, Flag, Number, std::string, Shared<List>, Shared<Map>> data_;
};

/// Numbers by size, then everything else by its text.
bool natural_less(const Value& a, const Value& b);

/// Named values, in the order they were first set.
class Map {
 public:
  using Entry = std::pair<std::string, Value>;

  Map() = default;
  Map(std::initializer_list<Entry> entries);

  [[nodiscard]] const Value* find(std::string_view name) const;
  /// What a card would print for it. Empty if it is not there.
  [[nodiscard]] std::string text_of(std::string_view name) const;
  void set(const std::string& name, Value value);
  void reserve(std::size_t entries) { entries_.reserve(entries); }
  [[nodiscard]] Names names() const;
  [[nodiscard]] Names aliases() const;
  /// Lets find() give the entry `name` for `alias` too, as long as no entry is called that.
  void add_alias(std::string alias, std::string_view name);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const Entry& entry(std::size_t index) const { return entries_[index]; }
  [[nodiscard]] auto begin() const { return entries_.begin(); }
  [[nodiscard]] auto end() const { return entries_.end(); }

 private:
  [[nodiscard]] std::optional<std::size_t> position(std::string_view name) const;

  std::vector<Entry> entries_;
  /// Filled only for large maps; small ones are quicker to scan.
  std::unordered_map<std::string, std::size_t> index_;
  /// Each with the position of its entry.
  std::vector<std::pair<std::string, std::size_t>> aliases_;
};

}  // namespace deckle
