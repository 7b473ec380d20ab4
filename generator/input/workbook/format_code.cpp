#include "input/workbook/format_code.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

using enum FormatToken::Kind;

std::string take(std::string_view& code, std::size_t size) {
  const std::string_view taken = code.substr(0, size);
  code.remove_prefix(taken.size());
  return std::string(taken);
}

std::string take_character(std::string_view& code) {
  std::size_t size = 0;
  if (!code.empty()) next_code_point(code, size);
  return take(code, size);
}

std::string take_until(std::string_view& code, char end) {
  std::string inside = take(code, code.find(end));
  take(code, 1);
  return inside;
}

/// Anything else in brackets is a colour, or a kind of numeral.
void add_bracket(const std::string& inside, FormatSection& section) {
  if (inside.empty()) return;
  const std::string small = lower(inside);
  if (inside[0] == '$') {
    // A currency, which may be left out, and a locale: [$€-407], [$-de-DE].
    const std::size_t dash = std::min(inside.find('-'), inside.size());
    section.tokens.push_back({literal, inside.substr(1, dash - 1)});
    section.locale = small.substr(std::min(dash + 1, small.size()));
  } else if (is_one_of(inside[0], "<=>")) {
    const std::size_t size = std::min(inside.find_first_not_of("<=>"), inside.size());
    section.condition = {inside.substr(0, size), parse_number(trim(inside.substr(size))).value_or(0)};
  } else if (is_one_of(small[0], "hms") && small.find_first_not_of(small[0]) == std::string::npos) {
    section.tokens.push_back({elapsed, std::string(small.size(), small[0] == 'm' ? 'n' : small[0])});
  }
}

FormatToken take_token(std::string_view& code) {
  const std::string start = lower(code.substr(0, 7));
  if (start == "general") return {general, take(code, 7)};
  if (start.starts_with("am/pm")) return {half_day, take(code, 5)};
  if (start.starts_with("a/p")) return {half_day, take(code, 3)};
  if (start.starts_with("e+") || start.starts_with("e-")) return {exponent, take(code, 2)};
  if (is_one_of(start[0], "ymdhs")) {
    const std::string cases{start[0], static_cast<char>(start[0] - 'a' + 'A')};
    return {date, lower(take(code, code.find_first_not_of(cases)))};
  }
  std::string first = take_character(code);
  switch (first[0]) {
    case '"': return {literal, take_until(code, '"')};
    case '\\': return {literal, take_character(code)};
    // A space as wide as the next character, and that character repeated to fill the cell.
    case '_': take_character(code); return {literal, " "};
    case '*': take_character(code); return {literal, ""};
    case '0':
    case '#':
    case '?': return {digit, std::move(first)};
    case '.': return {point, std::move(first)};
    case ',': return {comma, std::move(first)};
    case '%': return {percent, std::move(first)};
    case '/': return {slash, std::move(first)};
    case '@': return {text, std::move(first)};
    default: return {literal, std::move(first)};
  }
}

/// An m means minutes after hours or before seconds, and else the month.
void mark_minutes(FormatSection& section) {
  std::vector<std::string*> units;
  for (FormatToken& token : section.tokens) {
    if (token.kind == date || token.kind == elapsed) units.push_back(&token.text);
  }
  for (std::size_t i = 0; i < units.size(); ++i) {
    const bool in_time =
        (i > 0 && units[i - 1]->front() == 'h') || (i + 1 < units.size() && units[i + 1]->front() == 's');
    if (in_time && (*units[i] == "m" || *units[i] == "mm")) units[i]->assign(units[i]->size(), 'n');
  }
}

}  // namespace

bool FormatSection::has(FormatToken::Kind kind) const { return find_by(tokens, kind, &FormatToken::kind); }

std::vector<FormatSection> parse_format_code(std::string_view code) {
  if (code.empty()) code = "General";
  std::vector<FormatSection> sections(1);
  while (!code.empty()) {
    if (code[0] == ';') {
      take(code, 1);
      sections.emplace_back();
    } else if (code[0] == '[') {
      add_bracket(take_until(code, ']').substr(1), sections.back());
    } else {
      sections.back().tokens.push_back(take_token(code));
    }
  }
  for (FormatSection& section : sections) mark_minutes(section);
  return sections;
}

std::string_view built_in_format_code(std::size_t id) {
  // A spreadsheet shows 14, 22 and the East Asian dates as its computer's region has them, which no file records.
  constexpr std::string_view any_date = "yyyy-mm-dd";
  // By their ids, five to a line.
  static constexpr std::array<std::string_view, 50> codes{
      // clang-format off
      "General", "0", "0.00", "#,##0", "#,##0.00",
      "$#,##0;($#,##0)", "$#,##0;($#,##0)", "$#,##0.00;($#,##0.00)", "$#,##0.00;($#,##0.00)", "0%",
      "0.00%", "0.00E+00", "# ?/?", "# ?\?/??", any_date,
      "d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM",
      "h:mm", "h:mm:ss", "yyyy-mm-dd h:mm", "General", "General",
      "General", "General", any_date, any_date, any_date,
      any_date, any_date, "h:mm", "h:mm:ss", any_date,
      any_date, any_date, "#,##0;(#,##0)", "#,##0;(#,##0)", "#,##0.00;(#,##0.00)",
      "#,##0.00;(#,##0.00)", "#,##0;(#,##0);-", "$#,##0;$(#,##0);$-", "#,##0.00;(#,##0.00);-", "$#,##0.00;$(#,##0.00);$-",
      "mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@",
      // clang-format on
  };
  return id < codes.size() ? codes.at(id) : id <= 58 ? any_date : "General";
}

}  // namespace deckle
