#pragma once

#include <limits>

#include "input/tables/record.hpp"

namespace deckle {

/// What a column is on a card. Only one of a table has each role before `stat`.
enum class Role {
  title,
  text,
  copies,
  cost,
  picture,
  type,
  /// Cards are coloured by it.
  suit,
  flavor,
  id,
  /// A short value, in a tile with its heading.
  stat,
  /// Any other, on a line after its heading.
  detail,
  left_off
};

/// A column of someone's table.
struct Column {
  std::string field;
  /// Set for one entry of a field that holds a map.
  std::optional<std::string> entry{};
  /// As they print, one for each row.
  Names cells{};
  /// Whether `$field` would give text or a number on every card.
  bool is_simple = true;
  /// Of the cells that are not empty: whether all are whole numbers from 0, and whether any has words or holds maps.
  bool all_counts = true;
  bool has_words = false;
  bool has_maps = false;

  Role role = Role::detail;
  /// The length() at which a cell is cut short.
  std::size_t most = std::numeric_limits<std::size_t>::max();

  [[nodiscard]] std::string name() const { return entry ? field + "." + *entry : field; }
  /// For the card: "Mana cost".
  [[nodiscard]] std::string label() const;
  /// Each once, in their order, without the empty one.
  [[nodiscard]] Names values() const;
  [[nodiscard]] std::size_t longest() const;
  /// The median length of the cells that are not empty.
  [[nodiscard]] std::size_t usual() const;
  [[nodiscard]] std::size_t shown_length(std::size_t row) const;
  [[nodiscard]] bool is_printed_as_text() const;
};

std::vector<Column> columns_of(const std::vector<Record>& records);

/// Roughly the room that a text takes, in letters. It counts as starter/shortened.lua does.
std::size_t length(std::string_view text);

/// The length of the longest run without a space or a wide letter, beside which a line could break.
std::size_t longest_word(std::string_view text);

}  // namespace deckle
