#include <fmt/format.h>

#include <charconv>

#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "input/workbook/dates.hpp"
#include "input/workbook/sheet_builder.hpp"
#include "input/workbook/xlsx_parts.hpp"

namespace deckle {
namespace {

using Fault = TypedCell::Fault;

class SheetReader final : public XmlHandler {
 public:
  SheetReader(const Package& package, const xlsx::Book& book, SheetBuilder& sheet)
      : package_(package), book_(book), sheet_(sheet), inline_string_(package) {}

  bool open(const Tag& tag) override {
    const std::string_view name = tag.name();
    if (in_string_) return inline_string_.open(tag);
    if (name == "c") {
      const std::string_view reference = tag["r"];
      place_ = reference.empty() ? next_ : place_of(reference);
      next_ = {place_.row, place_.column + 1};
      cell_ = {std::string(tag["t"]), tag.count("s").value_or(0), !tag["vm"].empty()};
    } else if (name == "row") {
      next_ = {std::max<std::size_t>(tag.count("r").value_or(rows_ + 1), 1) - 1, 0};
      rows_ = next_.row + 1;
      if (tag.flag("hidden") == true || tag["ht"] == "0") sheet_.hide_rows(next_.row, next_.row);
    } else if (name == "v") {
      in_value_ = cell_.has_value = true;
    } else if (name == "is") {
      in_string_ = cell_.has_value = true;
    } else if (name == "f") {
      in_formula_ = cell_.has_formula = true;
    } else if (name == "col" && (tag.flag("hidden") == true || tag["width"] == "0")) {
      sheet_.hide_columns(tag.count("min").value_or(1) - 1, tag.count("max").value_or(1) - 1);
    } else if (name == "autoFilter") {
      filter_ = tag["ref"];
    } else if (name == "filterColumn") {
      in_filter_column_ = true;
    } else if (in_filter_column_) {
      // The column has a rule, and not just a button.
      const std::size_t colon = filter_.find(':');
      if (colon != nowhere && is_digit(filter_.back()))
        sheet_.filter_rows(place_of(filter_.substr(0, colon)).row, place_of(filter_.substr(colon + 1)).row);
      filter_.clear();
    } else if (name == "mergeCell") {
      const std::string_view range = tag["ref"];
      sheet_.merge(place_of(range.substr(0, range.find(':'))), place_of(range.substr(range.find(':') + 1)));
    }
    return name != "extLst" && name != "customSheetViews";
  }

  void text(std::string_view piece) override {
    if (in_string_) inline_string_.text(piece);
    cell_.shows_picture =
        cell_.shows_picture || (in_formula_ && (piece.find("IMAGE(") != nowhere || piece.find("DISPIMG(") != nowhere));
    if (!in_value_) return;
    std::size_t size = cell_.value.size();
    spend_text(size, piece.size(), package_);
    cell_.value += piece;
  }

  void close(std::string_view name) override {
    in_value_ = in_formula_ = in_filter_column_ = false;
    if (in_string_) {
      inline_string_.close(name);
      in_string_ = name != "is";
    } else if (name == "c" && cell_.is_picture()) {
      sheet_.add_picture(place_);
    } else if (name == "c" && (cell_.has_value || cell_.has_formula)) {
      sheet_.add(place_, finished_cell());
    }
  }

 private:
  /// As the file has it.
  struct Cell {
    std::string type;
    std::size_t style = 0;
    bool has_rich_value = false;
    std::string value{};
    bool has_value = false;
    bool has_formula = false;
    /// By its formula.
    bool shows_picture = false;

    /// For older programs, such a cell holds an error. So does a formula's rich value that is itself an error.
    [[nodiscard]] bool is_picture() const {
      return has_formula ? shows_picture && (type == "e" || value.empty() || value.starts_with('='))
                         : has_rich_value && type == "e";
    }
  };

  /// From "C7".
  [[nodiscard]] CellPlace place_of(std::string_view reference) const {
    std::size_t column = 0;
    std::size_t letters = 0;
    for (;
         letters < std::min<std::size_t>(reference.size(), 3) && reference[letters] >= 'A' && reference[letters] <= 'Z';
         ++letters) {
      column = 26 * column + static_cast<std::size_t>(reference[letters] - 'A' + 1);
    }
    std::uint32_t row = 0;
    const char* end = reference.data() + reference.size();
    if (std::from_chars(reference.data() + letters, end, row).ptr != end || row == 0 || column == 0) {
      throw package_.damaged("it has a cell called " + quote(reference));
    }
    return {row - 1, column - 1};
  }

  [[nodiscard]] Error bad_value() const {
    return package_.damaged(fmt::format("row {} of the sheet {} has the value {}", place_.row + 1,
                                        quote(book_.sheet_name), quote(cell_.value)));
  }

  SheetCell finished_cell() {
    const xlsx::CellStyle& style = book_.styles[cell_.style < book_.styles.size() ? cell_.style : 0];
    const std::string_view type = cell_.type;
    const std::string_view value = trim(cell_.value);
    RichText own_text = inline_string_.take();
    if (type == "inlineStr" && !own_text.empty()) return text_cell(std::move(own_text), style);
    if ((type == "str" || type == "inlineStr") && cell_.has_value)
      return text_cell({{xlsx::unescaped(cell_.value)}}, style);
    if (cell_.has_formula && (value.empty() || (value == "0" && book_.wants_calculation)))
      return {{{"="}}, {}, Fault::no_result};
    if (value.empty()) return {};
    if (type == "e") return {{{cell_.value}}, {}, Fault::error};
    if (type == "b") {
      const bool flag = value == "1" || value == "true";
      return {{{flag ? "TRUE" : "FALSE"}}, Value(flag)};
    }
    const auto number = type == "d" ? days_in(value) : parse_number(value);
    if (!number) throw bad_value();
    if (type == "s") {
      if (*number < 0 || *number >= static_cast<double>(book_.strings.size())) throw bad_value();
      return text_cell(book_.strings[static_cast<std::size_t>(*number)], style);
    }
    const double amount = type != "d" && style.format->shows_date() ? as_day(*number) : *number;
    return {{{style.format->show(amount), style.font}}, Value(amount)};
  }

  [[nodiscard]] double as_day(double number) const {
    if (book_.counts_from_1904) return number + day_of_1904;
    // Excel believes in a 29 February 1900, its day 60.
    return number >= 1 && number < 60 ? number + 1 : number;
  }

  static SheetCell text_cell(RichText text, const xlsx::CellStyle& style) {
    if (auto [before, after] = style.format->around_text(); !text.empty() && !(before.empty() && after.empty())) {
      text.insert(text.begin(), {std::move(before)});
      text.push_back({std::move(after)});
    }
    for (TextRun& run : text) run.style = run.style.over(style.font);
    return {std::move(text)};
  }

  const Package& package_;
  const xlsx::Book& book_;
  SheetBuilder& sheet_;
  xlsx::StringReader inline_string_;
  std::size_t rows_ = 0;
  CellPlace place_;
  /// Where a cell is that does not say.
  CellPlace next_;
  Cell cell_;
  /// The range of the latest filter.
  std::string filter_;
  bool in_filter_column_ = false;
  bool in_formula_ = false;
  bool in_value_ = false;
  bool in_string_ = false;
};

}  // namespace

std::optional<SheetBuilder> read_xlsx(Package& package, const SheetChoice& choose) {
  const auto book = xlsx::read_book(package, choose);
  if (!book) return std::nullopt;
  SheetBuilder sheet(package, book->sheet_name);
  SheetReader reader(package, *book, sheet);
  package.read(book->sheet_part, reader);
  for (const std::string& part : book->table_parts) package.read(part, reader);
  return sheet;
}

}  // namespace deckle
