#pragma once

#include <limits>

#include "input/tables/record.hpp"

namespace deckle {

/// What a column is on a card. Several of a table may be `text`; only one has each other role before `stat`.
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
/// What `new` prints, and `--as` takes.
inline constexpr std::array<std::string_view, 12> part_names{
    "title", "text", "copies", "cost", "art", "type", "colour", "flavor", "footer", "stats", "details", "left off"};

/// A column of someone's table.
struct Column {
  std::string field;
  /// Set for one entry of a field that holds a map.
  std::optional<std::string> entry{};
  /// As it was written. Empty if the column has none.
  std::string heading{};
  /// As they print, one for each row.
  Names cells{};
  /// Whether `$field` would give text or a number on every card.
  bool is_simple = true;
  /// Of the cells that are not empty: whether all are whole numbers from 0, and whether any has words or holds maps.
  bool all_counts = true;
  bool has_words = false;
  bool has_maps = false;
  /// Its field holds named abilities, or a list of sentences, which Paragraphs() makes one text of.
  bool has_paragraphs = false;
  bool is_hidden = false;

  Role role = Role::detail;
  /// A guess or the user has said so, and whether it was the user.
  bool is_placed = false;
  bool is_chosen = false;
  /// It is about the card, and not for its player.
  bool is_bookkeeping = false;
  /// Text that names the paragraph after it.
  bool is_lead = false;
  /// Each cell is yes or no, so its heading prints alone, or nothing does.
  bool is_tick = false;
  /// It colours the cards by codes, which do not print.
  bool is_color_code = false;
  /// The length() at which a cell is cut short.
  std::size_t most = std::numeric_limits<std::size_t>::max();

  [[nodiscard]] std::string name() const { return entry ? field + "." + *entry : field; }
  /// A sheet's column with no heading. Its field is named by its letter.
  [[nodiscard]] bool is_unnamed() const { return heading.empty() && field.starts_with("column_"); }
  /// Its heading in lower case, with its words set apart by `_`: "attack_power" for `attackPower`.
  [[nodiscard]] std::string words() const;
  /// For the card: "Attack power".
  [[nodiscard]] std::string label() const;
  /// Each once, in their order, without the empty one.
  [[nodiscard]] Names values() const;
  [[nodiscard]] std::size_t longest() const;
  /// The median length of the cells that are not empty.
  [[nodiscard]] std::size_t usual() const;
  [[nodiscard]] std::size_t shown_length(std::size_t row) const;
  [[nodiscard]] bool is_printed_as_text() const;
};

std::vector<Column> columns_of(const Table& table);

/// Such as `de`, for the commoner languages.
bool is_language(std::string_view tag);

/// Roughly the room that a text takes, in letters. It counts as starter/shortened.lua does.
std::size_t length(std::string_view text);

/// The length of the longest run without a space or a wide letter, beside which a line could break.
std::size_t longest_word(std::string_view text);

}  // namespace deckle
