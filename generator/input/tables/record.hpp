#pragma once

#include "core/diagnostic.hpp"
#include "input/yaml/node.hpp"

namespace deckle {

/// A row that may be no card. `skip` leaves these out by name.
enum class OddRow { hidden, struck, units, notes, total };
inline constexpr std::array<std::string_view, 5> odd_row_names{"hidden", "struck", "units", "notes", "total"};

/// A row, or an entry, of a data file.
struct Record {
  Map fields;
  /// For messages: "cards.csv row 7".
  std::string label;
  /// Set if it stood under a key in a map.
  std::optional<std::string> key{};
  std::optional<OddRow> oddity{};
  /// In a text file.
  int line = 0;
  /// In a YAML or JSON file.
  YamlPath path{};
};

/// The cards of a data file.
struct Table {
  SourcePtr source;
  /// Which sheet or list of the file it is.
  std::string part{};
  std::vector<Record> records{};
  /// The rows that `skip` left out.
  std::vector<Record> skipped{};
  /// Each field's heading or key as it was written. A column with no heading has empty text.
  Map headings{};
  /// The fields of a sheet's hidden columns.
  Names hidden{};
  /// If the row that was taken for the header could as well be a card: its number.
  std::optional<std::size_t> doubtful_header{};
  /// The warnings and errors that `allow` silenced.
  std::vector<Diagnostic> excused{};
  /// Of a sheet: the field of each column, which is empty if it has none.
  Names columns{};
  /// Of a CSV file. The line is 0 if it has no header.
  char separator = '\0';
  int header_line = 0;
};

}  // namespace deckle
