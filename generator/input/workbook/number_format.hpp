#pragma once

#include "input/workbook/format_code.hpp"

namespace deckle {

/// Shows a value as a spreadsheet on an English computer does. An .xlsx file stores only the value and its format's
/// code.
class NumberFormat {
 public:
  explicit NumberFormat(std::string_view code) : sections_(parse_format_code(code)) {}

  /// Whether it shows a day of the calendar, and not just a time.
  [[nodiscard]] bool shows_date() const;
  /// A date is given as in dates.hpp.
  [[nodiscard]] std::string show(double number) const;
  /// What the format puts before and after a cell's text.
  [[nodiscard]] std::pair<std::string, std::string> around_text() const;

 private:
  std::vector<FormatSection> sections_;
};

}  // namespace deckle
