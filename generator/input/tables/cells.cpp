#include "input/tables/cells.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_problems = 20;
constexpr const char* mend_formula =
    "text that starts with + or = is taken for a formula; type an apostrophe before it";

const TypedCell* typed_cell(const GridRow& row, std::size_t column) {
  const auto found = std::ranges::lower_bound(row.typed, column, {}, &TypedCell::column);
  return found != row.typed.end() && found->column == column ? &*found : nullptr;
}

/// The cell as a number whose decimals follow `decimal`, and whose thousands may be set apart by anything usual.
std::optional<double> number_with(std::string_view cell, char decimal) {
  constexpr std::size_t longest = 64;
  if (cell.size() > longest || (!cell.empty() && cell.front() >= 'A' && cell.front() <= 'z')) return std::nullopt;
  if (std::all_of(cell.begin(), cell.end(), is_digit)) return parse_number(cell);
  std::string plain;
  std::size_t digits = 0;
  bool grouped = false;
  bool in_fraction = false;
  for (std::size_t position = 0; position < cell.size();) {
    const char32_t c = next_code_point(cell, position).value_or(0);
    const bool group_is_whole = !grouped || digits == 3;
    if (c >= '0' && c <= '9') {
      plain += static_cast<char>(c);
      digits += in_fraction ? 0 : 1;
    } else if (plain.empty() && std::u32string_view(U"+-−–").find(c) != std::u32string_view::npos) {
      plain += c == '+' ? '+' : '-';
    } else if (c == static_cast<char32_t>(decimal) && !in_fraction && group_is_whole && position < cell.size()) {
      plain += '.';
      in_fraction = true;
    } else if (std::u32string_view(U".,'’ \u00A0\u202F").find(c) != std::u32string_view::npos && !in_fraction &&
               group_is_whole && digits >= 1 && digits <= 3 && plain[plain.find_first_not_of("+-")] != '0') {
      grouped = true;
      digits = 0;
    } else {
      return decimal == '.' && (c == 'e' || c == 'E') ? parse_number(cell) : std::nullopt;
    }
  }
  return !grouped || digits == 3 ? parse_number(plain) : std::nullopt;
}

/// As spreadsheets write a checkbox in the commoner languages.
std::optional<bool> flag_in(std::string_view cell) {
  static const Names yes{"true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"};
  static const Names no{"false", "falsch", "faux", "falso", "onwaar"};
  if (cell.size() > 10) return std::nullopt;
  const std::string word = lower(cell);
  return has(yes, word) || has(no, word) ? std::optional(has(yes, word)) : std::nullopt;
}

bool is_formula_error(std::string_view cell) {
  static const Names errors{"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!", "#NULL!"};
  return cell.starts_with('#') && has(errors, cell);
}

/// What the cells of a column, or of the whole file, have in common.
struct Habits {
  bool all_flags = true;
  bool all_numbers = true;
  bool decimal_points = false;
  bool decimal_commas = false;

  void note(std::string_view cell) {
    if (cell.empty()) return;
    const bool with_point = number_with(cell, '.').has_value();
    const bool with_comma = number_with(cell, ',').has_value();
    all_flags = all_flags && flag_in(cell);
    all_numbers = all_numbers && (with_point || with_comma);
    decimal_points = decimal_points || (with_point && !with_comma);
    decimal_commas = decimal_commas || (with_comma && !with_point);
  }

  void note(const Value& typed) {
    all_flags = all_flags && typed.flag();
    all_numbers = all_numbers && typed.number();
  }

  [[nodiscard]] std::optional<char> decimal() const {
    return decimal_points == decimal_commas ? std::nullopt : std::optional(decimal_points ? '.' : ',');
  }
};

/// Nothing if the cell could be either of two numbers.
std::optional<Value> value_of(std::string_view cell, const Habits& column, std::optional<char> decimal,
                              char separator) {
  if (const auto flag = column.all_flags ? flag_in(cell) : std::nullopt) return Value::spelled(*flag, cell);
  const auto with_point = number_with(cell, '.');
  const auto with_comma = number_with(cell, ',');
  if (!with_point && !with_comma) return Value(std::string(cell));
  if (!with_point || !with_comma || *with_point == *with_comma) {
    return Value::spelled(with_point ? *with_point : *with_comma, cell);
  }
  // Semicolons are the separator exactly where a point may set thousands apart.
  if (!decimal && separator != ';' && cell.find(',') == std::string_view::npos) decimal = '.';
  if (decimal) return Value::spelled(*decimal == '.' ? *with_point : *with_comma, cell);
  return column.all_numbers ? std::nullopt : std::optional(Value(std::string(cell)));
}

}  // namespace

std::string_view unguarded(std::string_view cell) {
  if (cell.size() > 1 && cell[0] == '\'' && (is_one_of(cell[1], "=+-@") || parse_number(cell.substr(1)))) {
    return cell.substr(1);
  }
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) {
    return cell.substr(2, cell.size() - 3);
  }
  return cell;
}

void check_formulas(const Grid& grid, const GridRow& row, Diagnostics& problems) {
  for (const TypedCell& cell : row.typed) {
    // Some programs store an error as a number, and only show it as an error.
    if (cell.fault == TypedCell::Fault::none && !is_formula_error(row.cells[cell.column])) continue;
    const std::string place = grid.name_of(row, cell.column, "");
    if (cell.fault != TypedCell::Fault::no_result) {
      problems.add({{grid.source},
                    fmt::format("{} shows the error {}", place, quote(row.cells[cell.column])),
                    fmt::format("mend its formula; {}", mend_formula)});
    } else {
      problems.add({{grid.source},
                    place + " has a formula with no stored result",
                    "open the workbook in a spreadsheet program, let it calculate, and save it"});
    }
    if (problems.all().size() >= most_problems) return;
  }
}

std::vector<List> read_cells(const Grid& grid, const Names& columns) {
  std::vector<Habits> habits(columns.size());
  for (const GridRow& row : grid.rows) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const TypedCell* typed = typed_cell(row, column);
      typed ? habits[column].note(typed->value) : habits[column].note(unguarded(row.cells[column]));
    }
  }
  Habits file;
  for (const Habits& column : habits) {
    file.decimal_points = file.decimal_points || (column.all_numbers && column.decimal_points);
    file.decimal_commas = file.decimal_commas || (column.all_numbers && column.decimal_commas);
  }
  Diagnostics problems;
  std::vector<List> values;
  for (const GridRow& row : grid.rows) {
    if (problems.all().size() < most_problems) check_formulas(grid, row, problems);
    List& list = values.emplace_back(columns.size(), Value(""));
    for (std::size_t column = 0; column < row.cells.size() && problems.all().size() < most_problems; ++column) {
      if (const TypedCell* typed = typed_cell(row, column)) {
        list[column] = typed->value;
        continue;
      }
      const std::string_view cell = unguarded(row.cells[column]);
      auto value = value_of(cell, habits[column], habits[column].decimal() ? habits[column].decimal() : file.decimal(),
                            grid.separator);
      const auto complain = [&](const std::string& fault, std::string hint) {
        problems.add({{grid.source, row.line, 1},
                      fmt::format("in {}, {} {}", grid.name_of(row, column, columns[column]), quote(cell), fault),
                      std::move(hint)});
      };
      if (is_formula_error(cell)) complain("is a spreadsheet's error, not a value", mend_formula);
      if (!value) {
        complain("could have decimals or thousands",
                 "write it without a thousands separator, or with fewer or more than three decimals");
      }
      list[column] = std::move(value).value_or(Value());
    }
  }
  problems.throw_if_errors();
  return values;
}

}  // namespace deckle
