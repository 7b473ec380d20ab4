#pragma once

#include "input/workbook/formats.hpp"
#include "input/workbook/number_format.hpp"
#include "input/workbook/rich_text.hpp"

/// The parts of an .xlsx file that its sheets depend on.
namespace deckle::xlsx {

struct CellStyle {
  std::shared_ptr<const NumberFormat> format;
  FontStyle font;
};

struct Book {
  std::string sheet_name;
  std::string sheet_part;
  /// Of the ranges of that sheet that are formatted as tables, each of which may have a filter.
  Names table_parts;
  /// Never empty.
  std::vector<CellStyle> styles;
  std::vector<RichText> strings;
  bool counts_from_1904 = false;
  /// Set by programs that cannot calculate. Some of them store 0 for every formula.
  bool wants_calculation = false;
};

/// Nothing if no sheet is chosen.
std::optional<Book> read_book(Package& package, const SheetChoice& choose);

/// Reads what is inside a shared or an inline string.
class StringReader final : public XmlHandler {
 public:
  explicit StringReader(const Package& package) : package_(package) {}

  bool open(const Tag& tag) override;
  void close(std::string_view name) override;
  void text(std::string_view piece) override;
  RichText take();

 private:
  const Package& package_;
  RichText runs_;
  FontStyle style_;
  bool in_text_ = false;
  std::size_t runs_spent_ = 0;
  std::size_t bytes_spent_ = 0;
};

/// Undoes `_x000D_`, the way that .xlsx writes what XML cannot hold.
std::string unescaped(std::string text);

}  // namespace deckle::xlsx
