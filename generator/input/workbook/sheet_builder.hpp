#pragma once

#include "input/tables/grid.hpp"
#include "input/workbook/package.hpp"
#include "input/workbook/rich_text.hpp"

namespace deckle {

struct SheetCell {
  /// As the spreadsheet shows it.
  RichText text;
  /// A number or a flag; nothing for text.
  Value value{};
  TypedCell::Fault fault = TypedCell::Fault::none;

  [[nodiscard]] bool is_blank() const;
};

/// From 0.
struct CellPlace {
  std::size_t row = 0;
  std::size_t column = 0;

  bool operator==(const CellPlace&) const = default;
  bool operator<(const CellPlace& other) const { return row != other.row ? row < other.row : column < other.column; }
};

/// Gathers the cells of a sheet, in either format, and holds them to the limits.
class SheetBuilder {
 public:
  SheetBuilder(const Package& package, std::string name) : package_(package), name_(std::move(name)) {}

  void add(CellPlace place, SheetCell cell);
  /// `last` is inside the range.
  void merge(CellPlace first, CellPlace last);
  /// `last` is inside the range. A row that a filter hides is not hidden: a filter only changes the view.
  void hide_rows(std::size_t first, std::size_t last);
  void hide_columns(std::size_t first, std::size_t last);
  /// Takes back hide_rows() within a filter's range.
  void filter_rows(std::size_t first, std::size_t last) { filtered_.emplace_back(first, last); }
  /// The cell holds a picture, and nothing else.
  void add_picture(CellPlace place) { picture_ = picture_.value_or(place); }
  /// `icons` are as for to_markup().
  Grid finish(const Names& icons, Diagnostics& notes) &&;

 private:
  struct Placed {
    CellPlace place;
    SheetCell cell;
    /// The last cell of its merged range.
    CellPlace last;
  };
  using Row = std::vector<Placed>;
  /// Each from its first to its last.
  using Ranges = std::vector<std::pair<std::size_t, std::size_t>>;

  std::vector<Row> sorted_rows();
  void apply_merges(std::vector<Row>& rows);
  void spend(const SheetCell& cell);
  void mark_hidden(Grid& grid);

  const Package& package_;
  std::string name_;
  std::vector<Placed> cells_;
  std::vector<std::pair<CellPlace, CellPlace>> merges_;
  Ranges hidden_rows_;
  Ranges filtered_;
  std::vector<bool> hidden_columns_;
  /// The first.
  std::optional<CellPlace> picture_;
  std::size_t cells_spent_ = 0;
  std::size_t bytes_spent_ = 0;
};

/// Adds `bytes` to `spent`, and throws if that is more text than a workbook may have.
void spend_text(std::size_t& spent, std::size_t bytes, const Package& package);

}  // namespace deckle
