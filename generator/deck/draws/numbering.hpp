#pragma once

#include <optional>
#include <unordered_map>

#include "core/value.hpp"

namespace deckle {

/// Numbers distinct values in the order they come.
class Numbering {
 public:
  /// The value's number, and whether it is new.
  std::pair<std::size_t, bool> add(const Value& value) {
    const auto [entry, is_new] = numbers_.try_emplace(value.to_json(), values_.size());
    if (is_new) values_.push_back(value);
    return {entry->second, is_new};
  }

  /// Takes null too.
  [[nodiscard]] std::optional<std::size_t> find(const Value* value) const {
    return value ? value_at(numbers_, value->to_json()) : std::nullopt;
  }

  [[nodiscard]] const List& values() const { return values_; }

 private:
  List values_;
  std::unordered_map<std::string, std::size_t> numbers_;
};

}  // namespace deckle
