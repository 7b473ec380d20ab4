#pragma once

#include "input/tables/record.hpp"
#include "project/revision.hpp"

namespace deckle {

/// Changes the cells of a table where they are written, in that file's own dialect. Rows are the table's records, and
/// columns its fields. It serves for one change.
class DataFile {
 public:
  /// The texts of some cells, by their row and column. Rows past the last are added.
  using Cells = std::map<std::size_t, Map>;

  /// For a CSV file, or a YAML or JSON one. The cards that a deck file lists itself are `in_deck`.
  static std::unique_ptr<DataFile> of(const Table& table, Revision& revision, bool in_deck);
  virtual ~DataFile() = default;

  /// As it is typed.
  [[nodiscard]] virtual std::string text(std::size_t row, const std::string& column) const = 0;
  virtual void set(const Cells& cells) = 0;
  /// After `row`, with its cells and then these.
  virtual void copy_row(std::size_t row, const Map& cells) = 0;
  virtual void delete_row(std::size_t row) = 0;
  /// With a text for each row.
  virtual void add_column(const std::string& heading, const Names& texts) = 0;
  virtual void delete_column(const std::string& column) = 0;
};

/// What is typed into a cell as a YAML value: a number or a flag if it reads as one, and a list or a map if `old` is
/// one.
std::string yaml_for_cell(const std::string& text, const Value* old, bool in_deck);

/// The other way.
std::string cell_text(const Value& value);

}  // namespace deckle
