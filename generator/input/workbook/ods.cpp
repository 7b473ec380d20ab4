#include <algorithm>
#include <map>
#include <utility>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "input/workbook/dates.hpp"
#include "input/workbook/formats.hpp"
#include "input/workbook/sheet_builder.hpp"

namespace deckle {
namespace {

using Fault = TypedCell::Fault;

void read_font(const Tag& tag, FontStyle& font) {
  constexpr std::size_t semibold = 600;
  const auto read = [&](Effect effect, std::string_view attribute, std::string_view plain) {
    if (!tag[attribute].empty()) font.set(effect, tag[attribute] != plain);
  };
  if (const auto weight = tag["font-weight"]; !weight.empty())
    font.set(Effect::bold, weight == "bold" || tag.count("font-weight") >= semibold);
  read(Effect::italic, "font-style", "normal");
  read(Effect::underline, "text-underline-style", "none");
  read(Effect::strike, "text-line-through-style", "none");
  // Such as "super 58%" or "-33% 58%".
  std::string_view position = tag["text-position"];
  if (position.empty()) return;
  const double rise = position.starts_with("super") ? 1
                      : position.starts_with("sub") ? -1
                                                    : take_number(position).value_or(0);
  font.set(Effect::superscript, rise > 0);
  font.set(Effect::subscript, rise < 0);
}

/// The styles of tables, cells and text, which both parts of the file may define.
class Styles final : public XmlHandler {
 public:
  struct Style {
    FontStyle font;
    bool is_displayed = true;
  };

  explicit Styles(const Package& package) : package_(package) {}

  bool open(const Tag& tag) override {
    if (tag.name() == "style") {
      if (styles_.size() == limits::rows) throw package_.too_large(counted(limits::rows, "style"));
      const Style parent = (*this)[tag["parent-style-name"]];
      current_ = &(styles_[std::string(tag["name"])] = parent);
    } else if (current_ && tag.name() == "text-properties") {
      read_font(tag, current_->font);
    } else if (current_ && tag.name() == "table-properties") {
      current_->is_displayed = tag.flag("display").value_or(true);
    }
    return true;
  }

  void close(std::string_view name) override {
    if (name == "style") current_ = nullptr;
  }

  Style operator[](std::string_view name) const { return value_at(styles_, name).value_or(Style()); }

 private:
  const Package& package_;
  std::map<std::string, Style, std::less<>> styles_;
  Style* current_ = nullptr;
};

/// Reads one cell, from its own tag on. The file has the text that the cell shows.
class CellReader {
 public:
  CellReader(const Package& package, const Styles& styles, const Tag& tag, FontStyle font)
      : package_(package), styles_(styles), fonts_{font}, has_formula_(!tag["formula"].empty()) {
    const std::string_view type = tag["office:value-type"];
    has_result_ = !type.empty();
    if (type == "error" || tag["calcext:value-type"] == "error") {
      cell_.fault = Fault::error;
    } else if (type == "boolean") {
      cell_.value = Value(tag.flag("boolean-value").value_or(false));
      stand_in_ = *cell_.value.flag() ? "TRUE" : "FALSE";
    } else if (type == "date" || type == "time") {
      stand_in_ = tag[type == "date" ? "date-value" : "time-value"];
      set_number(days_in(stand_in_));
    } else if (type == "float" || type == "percentage" || type == "currency") {
      stand_in_ = tag["office:value"];
      set_number(parse_number(stand_in_));
    } else {
      stand_in_ = tag["string-value"];
    }
  }

  bool open(const Tag& tag) {
    const std::string_view name = tag.name();
    if (fonts_.size() == 1) {
      // Beside its paragraphs, a cell may hold a comment or a drawing.
      has_picture_ = has_picture_ || name == "frame";
      if (name != "p" && name != "h") return false;
      if (std::exchange(has_paragraph_, true)) append("\n");
    }
    if (name == "line-break") append("\n");
    if (name == "tab") append("\t");
    if (name == "s") append(std::string(std::min(tag.count("c").value_or(1), limits::csv_bytes + 1), ' '));
    fonts_.push_back(styles_[tag["style-name"]].font.over(fonts_.back()));
    return true;
  }

  void text(std::string_view piece) {
    if (fonts_.size() > 1) append(piece);
  }

  /// False if it is the cell itself that ends.
  bool close() {
    if (fonts_.size() == 1) return false;
    fonts_.pop_back();
    return true;
  }

  [[nodiscard]] bool has_only_a_picture() const { return has_picture_ && !has_paragraph_; }

  SheetCell finish() && {
    if (has_formula_ && !has_result_ && !has_paragraph_) return {{{"="}}, {}, Fault::no_result};
    if (!has_paragraph_ && !stand_in_.empty()) append(stand_in_);
    return std::move(cell_);
  }

 private:
  void set_number(std::optional<double> number) {
    if (!number) throw package_.damaged("a cell has the value " + quote(stand_in_));
    cell_.value = Value(*number);
  }

  void append(std::string_view piece) {
    spend_text(bytes_, piece.size(), package_);
    if (cell_.text.size() == limits::cells) throw too_many_cells({package_.source()});
    if (cell_.text.empty() || cell_.text.back().style != fonts_.back()) cell_.text.push_back({"", fonts_.back()});
    cell_.text.back().text += piece;
  }

  const Package& package_;
  const Styles& styles_;
  /// Of the cell, and of each element that is open in it.
  std::vector<FontStyle> fonts_;
  SheetCell cell_;
  /// The text, if the file turns out to have none.
  std::string stand_in_;
  std::size_t bytes_ = 0;
  bool has_formula_;
  bool has_result_ = false;
  bool has_paragraph_ = false;
  bool has_picture_ = false;
};

class ContentReader final : public XmlHandler {
 public:
  ContentReader(const Package& package, Styles& styles, const SheetChoice& choose)
      : package_(package), styles_(styles), choose_(choose) {}

  std::optional<SheetBuilder> finish() && { return std::move(sheet_); }

  bool open(const Tag& tag) override {
    const std::string_view name = tag.name();
    if (cell_) return cell_->open(tag);
    if (!in_sheet_) {
      if (name != "table") return name != "dde-links" && name != "text" && styles_.open(tag);
      const SheetEntry entry{std::string(tag["name"]), styles_[tag["style-name"]].is_displayed};
      in_sheet_ = choose_(entry);
      if (in_sheet_) sheet_.emplace(package_, entry.name);
      return in_sheet_;
    }
    if (name == "table-cell") {
      open_cell(tag);
    } else if (name == "covered-table-cell") {
      place_.column += repeats(tag, "number-columns-repeated");
      return false;
    } else if (name == "table-row") {
      place_.column = 0;
      rows_ = repeats(tag, "number-rows-repeated");
      row_style_ = tag["default-cell-style-name"];
      if (sheet_ && tag["visibility"] == "collapse") sheet_->hide_rows(place_.row, place_.row + rows_ - 1);
    } else if (name == "table-column" && column_fonts_.size() < limits::columns) {
      const std::size_t end = column_fonts_.size() + repeats(tag, "number-columns-repeated");
      if (sheet_ && tag["visibility"] == "collapse") sheet_->hide_columns(column_fonts_.size(), end - 1);
      column_fonts_.resize(std::min(end, limits::columns), styles_[tag["default-cell-style-name"]].font);
    }
    return name != "shapes";
  }

  void text(std::string_view piece) override {
    if (cell_) cell_->text(piece);
  }

  void close(std::string_view name) override {
    if (cell_) {
      if (cell_->close()) return;
      if (sheet_ && cell_->has_only_a_picture()) sheet_->add_picture(place_);
      add(std::move(*cell_).finish());
      cell_.reset();
    } else if (name == "table-row") {
      place_.row += rows_;
    } else if (name == "table") {
      in_sheet_ = false;
    } else {
      styles_.close(name);
    }
  }

 private:
  static std::size_t repeats(const Tag& tag, std::string_view attribute) {
    return std::max<std::size_t>(tag.count(attribute).value_or(1), 1);
  }

  void open_cell(const Tag& tag) {
    const std::string_view style = tag["style-name"].empty() ? row_style_ : tag["style-name"];
    const bool by_column = style.empty() && place_.column < column_fonts_.size();
    cell_.emplace(package_, styles_, tag, by_column ? column_fonts_[place_.column] : styles_[style].font);
    columns_ = repeats(tag, "number-columns-repeated");
    span_ = {repeats(tag, "number-rows-spanned") - 1, repeats(tag, "number-columns-spanned") - 1};
  }

  void add(const SheetCell& cell) {
    if (sheet_ && !cell.is_blank()) {
      if (rows_ * columns_ > limits::cells) throw too_many_cells({package_.source()});
      for (std::size_t copy = 0; copy < rows_ * columns_; ++copy) {
        const CellPlace first{place_.row + copy / columns_, place_.column + copy % columns_};
        sheet_->add(first, cell);
        sheet_->merge(first, {first.row + span_.row, first.column + span_.column});
      }
    }
    place_.column += columns_;
  }

  const Package& package_;
  Styles& styles_;
  const SheetChoice& choose_;
  std::optional<SheetBuilder> sheet_;
  bool in_sheet_ = false;
  std::vector<FontStyle> column_fonts_;
  std::string row_style_;
  CellPlace place_;
  std::optional<CellReader> cell_;
  /// How often the open cell is repeated each way, and how far beyond itself it is merged.
  std::size_t rows_ = 1;
  std::size_t columns_ = 1;
  CellPlace span_;
};

}  // namespace

std::optional<SheetBuilder> read_ods(Package& package, const SheetChoice& choose) {
  Styles styles(package);
  if (package.has("styles.xml")) package.read("styles.xml", styles);
  ContentReader content(package, styles, choose);
  package.read("content.xml", content);
  return std::move(content).finish();
}

}  // namespace deckle
