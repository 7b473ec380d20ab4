#include "input/tables/cells.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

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

/// As Excel, LibreOffice and Google Sheets show one, in the commoner languages.
bool is_formula_error(std::string_view cell) {
  constexpr std::size_t longest = 32;
  if (cell.size() < 3 || cell.size() > longest) return false;
  if (cell.front() == '#') {
    return is_among(
        cell.substr(1),
        "NAME? REF! VALUE! DIV/0! N/A NUM! ERROR! NULL! SPILL! CALC! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! EXTERNAL! "
        "PYTHON! TIMEOUT! GETTING_DATA FMT "
        "BEZUG! WERT! NV ZAHL! ÜBERLAUF! KALK! FEHLER! "
        "VALEUR! NOM? NOMBRE! NUL! EPARS! ÉPARS! PROPAGATION! ERREUR! "
        "¡VALOR! ¡REF! ¿NOMBRE? N/D ¡NUM! ¡DIV/0! ¡NULO! ¡DESBORDAMIENTO! ¡CALC! "
        "VALOR! NOME? NÚM! NULO! DESPEJAR! VALORE! RIF! NULLO! ESPANSIONE! "
        "WAARDE! VERW! NAAM? N/B GETAL! DEEL/0! DELING.DOOR.0! LEEG! OVERLOOP! "
        "ARG! ADR! NAZWA? N/D! LICZBA! DZIEL/0! ZERO! HODNOTA! ODKAZ! NÁZEV? ČÍSLO! NENÍ_K_DISPOZICI DĚLENÍ_NULOU! "
        "VÄRDEFEL! REFERENS! NAMN? SAKNAS! DIVISION/0! OGILTIGT! VERDI! VÆRDI! REFERENCE! NAVN? I/T "
        "ЗНАЧ! ССЫЛКА! ИМЯ? Н/Д ЧИСЛО! ДЕЛ/0! ПУСТО!");
  }
  // LibreOffice numbers most of its own from 501, as in Err:502.
  const std::size_t colon = cell.size() - std::min<std::size_t>(cell.size(), 4);
  return cell[colon] == ':' && cell[colon + 1] == '5' && parse_number(cell.substr(colon + 1)) &&
         is_among(trim(without_padding(cell.substr(0, colon))),
                  "Err Fehler Errore Erro Fout Fel Feil Fejl Błąd Chyba Ошибка");
}

/// What the cells of a column, or of the whole file, have in common.
struct Habits {
  bool all_flags = true;
  bool all_numbers = true;
  bool decimal_points = false;
  bool decimal_commas = false;
  /// Some number has no mark at all, and some has three decimals that do not end in 0.
  bool has_whole = false;
  bool has_thousandths = false;

  void note(std::string_view cell) {
    if (cell.empty() || is_formula_error(cell)) return;
    const bool with_point = number_with(cell, '.').has_value();
    const bool with_comma = number_with(cell, ',').has_value();
    all_flags = all_flags && flag_in(cell);
    all_numbers = all_numbers && (with_point || with_comma);
    decimal_points = decimal_points || (with_point && !with_comma);
    decimal_commas = decimal_commas || (with_comma && !with_point);
    if (!with_point || !with_comma) return;
    const bool has_mark = std::ranges::any_of(cell, [](char c) { return c == '.' || c == ','; });
    has_whole = has_whole || !has_mark;
    has_thousandths = has_thousandths || (has_mark && !cell.ends_with('0'));
  }

  void note(const Value& typed) {
    if (typed.is_nil()) return;
    all_flags = all_flags && typed.flag();
    all_numbers = all_numbers && typed.number();
    has_whole = has_whole || typed.number();
  }

  [[nodiscard]] std::optional<char> decimal() const {
    return decimal_points == decimal_commas ? std::nullopt : std::optional(decimal_points ? '.' : ',');
  }
};

class CellValues {
 public:
  CellValues(const Grid& grid, const Names& headings, std::optional<char> decimal, Diagnostics& doubts)
      : grid_(grid),
        headings_(headings),
        decimal_(decimal),
        doubts_(doubts),
        habits_(headings.size()),
        is_doubted_(headings.size()) {
    for (const GridRow& row : grid.rows) {
      for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const TypedCell* typed = typed_cell(row, column);
        typed ? habits_[column].note(typed->value) : habits_[column].note(unguarded(row.cells[column]));
      }
    }
    for (const Habits& column : habits_) {
      file_.decimal_points = file_.decimal_points || (column.all_numbers && column.decimal_points);
      file_.decimal_commas = file_.decimal_commas || (column.all_numbers && column.decimal_commas);
    }
  }

  Value read(const GridRow& row, std::size_t column) {
    const std::string_view cell = unguarded(row.cells[column]);
    const TypedCell* typed = typed_cell(row, column);
    // Some programs store an error as a number, and only show it as an error.
    if ((typed && typed->fault == TypedCell::Fault::error) || is_formula_error(cell)) return without_error(row, column);
    if (typed) return typed->value;
    if (const auto flag = habits_[column].all_flags ? flag_in(cell) : std::nullopt) return Value::spelled(*flag, cell);
    const auto with_point = number_with(cell, '.');
    const auto with_comma = number_with(cell, ',');
    if (!with_point && !with_comma) return Value(std::string(cell));
    if (!with_point || !with_comma || *with_point == *with_comma) {
      return Value::spelled(with_point ? *with_point : *with_comma, cell);
    }
    const auto decimal = decimal_for(row, column, *with_point, *with_comma);
    return decimal ? Value::spelled(*decimal == '.' ? *with_point : *with_comma, cell) : Value(std::string(cell));
  }

 private:
  Value without_error(const GridRow& row, std::size_t column) {
    const std::string place = grid_.name_of(row, column, headings_[column]);
    const std::string shown = quote(row.cells[column]);
    // Scratch work need not be right.
    if (!headings_[column].empty() || std::ranges::all_of(headings_, &std::string::empty)) {
      if (++errors_ > most_problems) return Value("");
      doubts_.add({.where = {grid_.source, row.line, 1},
                   .message = grid_.sheet
                                  ? fmt::format("{} shows the error {}", place, shown)
                                  : fmt::format("in {}, {} is a spreadsheet's error, not a value", place, shown),
                   .hint = "mend its formula; if it is text that starts with + or =, type an apostrophe before it; "
                           "or read such cells as empty, with allow: [formula-error]",
                   .name = Warning::formula_error});
    }
    return Value("");
  }

  /// For a cell that is another number by each mark. Nothing if it is to stay text.
  std::optional<char> decimal_for(const GridRow& row, std::size_t column, double with_point, double with_comma) {
    const Habits& habits = habits_[column];
    for (const auto known : {decimal_, habits.decimal(), file_.decimal()}) {
      if (known) return known;
    }
    // Semicolons are the separator exactly where a point may set thousands apart.
    const char likelier = grid_.separator == ';' ? ',' : '.';
    const bool is_likely = likelier == '.' && row.cells[column].find(',') == nowhere;
    if (!habits.all_numbers) return is_likely ? std::optional(likelier) : std::nullopt;
    if (is_doubted_[column] || (is_likely && !habits.has_whole && habits.has_thousandths)) return likelier;
    is_doubted_[column] = true;
    Diagnostic problem = doubt(Warning::thousands, {grid_.source, row.line, 1},
                               fmt::format("in {}, {} could have decimals or thousands",
                                           grid_.name_of(row, column, headings_[column]), quote(row.cells[column])),
                               fmt::format("beside 'from', put decimal: point for {}, or decimal: comma for {}",
                                           format_number(with_point), format_number(with_comma)));
    if (is_likely) problem.message += ", and was read as " + format_number(with_point);
    if (!is_likely) problem.severity = Severity::error;
    doubts_.add(std::move(problem));
    return likelier;
  }

  const Grid& grid_;
  const Names& headings_;
  std::optional<char> decimal_;
  Diagnostics& doubts_;
  std::vector<Habits> habits_;
  Habits file_;
  /// One complaint serves a column.
  std::vector<bool> is_doubted_;
  std::size_t errors_ = 0;
};

}  // namespace

std::optional<bool> flag_in(std::string_view cell) {
  if (cell.size() < 4 || cell.size() > 10 || !is_one_of(cell.front(), "tTfFwWvVoO")) return std::nullopt;
  const std::string word = lower(cell);
  if (is_among(word, "false falsch faux falso onwaar")) return false;
  return is_among(word, "true wahr vrai verdadero verdadeiro vero waar") ? std::optional(true) : std::nullopt;
}

std::optional<double> number_in(const GridRow& row, std::size_t column) {
  if (const TypedCell* typed = typed_cell(row, column)) {
    return typed->value.number() ? std::optional(*typed->value.number()) : std::nullopt;
  }
  const auto with_point = number_with(unguarded(row.cell(column)), '.');
  return with_point ? with_point : number_with(unguarded(row.cell(column)), ',');
}

std::string_view unguarded(std::string_view cell) {
  const std::string_view rest = cell.starts_with('\'') ? trim(cell.substr(1)) : "";
  if (!rest.empty() && (is_one_of(rest.front(), "=+-@") || parse_number(cell.substr(1)))) {
    return cell.substr(1);
  }
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) {
    return cell.substr(2, cell.size() - 3);
  }
  return cell;
}

void check_formulas(const Grid& grid, const GridRow& row, Diagnostics& problems) {
  for (const TypedCell& cell : row.typed) {
    if (cell.fault != TypedCell::Fault::no_result || problems.all().size() >= most_problems) continue;
    problems.add({{grid.source},
                  grid.name_of(row, cell.column, "") + " has a formula with no stored result",
                  "open the workbook in a spreadsheet program, let it calculate, and save it"});
  }
}

std::vector<List> read_cells(const Grid& grid, const Names& headings, std::optional<char> decimal,
                             Diagnostics& doubts) {
  CellValues reader(grid, headings, decimal, doubts);
  Diagnostics problems;
  std::vector<List> values;
  values.reserve(grid.rows.size());
  for (const GridRow& row : grid.rows) {
    check_formulas(grid, row, problems);
    List& list = values.emplace_back(headings.size(), Value(""));
    for (std::size_t column = 0; column < row.cells.size(); ++column) list[column] = reader.read(row, column);
  }
  problems.throw_if_errors();
  return values;
}

}  // namespace deckle
