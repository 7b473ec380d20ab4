#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deckle {

struct FormatToken {
  enum class Kind { literal, digit, point, comma, percent, exponent, slash, general, text, date, elapsed, half_day };

  Kind kind;
  /// As written, but in lower case for `date` and `elapsed`, whose minutes are spelled with n.
  std::string text;
};

/// One of the parts of a code that semicolons set apart.
struct FormatSection {
  struct Condition {
    /// Made of <, = and >.
    std::string comparison;
    double bound = 0;
  };

  std::vector<FormatToken> tokens;
  std::optional<Condition> condition;
  /// In lower case: a tag such as `de-de`, or Windows' number for one, such as `407`. May be empty.
  std::string locale;

  [[nodiscard]] bool has(FormatToken::Kind kind) const;
};

/// Reads a number format of .xlsx, such as `+0;-0;0` or `d mmm yyyy`. There is always a section.
std::vector<FormatSection> parse_format_code(std::string_view code);

/// The code of a format that a workbook names by its number alone.
std::string_view built_in_format_code(std::size_t id);

}  // namespace deckle
