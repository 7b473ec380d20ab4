#include "input/workbook/xlsx_parts.hpp"

#include <charconv>
#include <map>
#include <utility>

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "input/workbook/sheet_builder.hpp"

namespace deckle::xlsx {
namespace {

namespace fs = std::filesystem;

/// For the parts in which only tags matter. `Visit` also gets the name of the tag's parent.
template <typename Visit>
void read_tags(Package& package, const std::string& part, Visit visit) {
  class Handler final : public XmlHandler {
   public:
    explicit Handler(Visit& visit) : visit_(visit) {}
    bool open(const Tag& tag) override {
      visit_(tag, open_.back());
      open_.emplace_back(tag.name());
      return true;
    }
    void close(std::string_view /*name*/) override { open_.pop_back(); }

   private:
    Visit& visit_;
    Names open_{""};
  } handler(visit);
  package.read(part, handler);
}

struct Link {
  /// The last word of its type, such as "worksheet".
  std::string kind;
  std::string part;
};

/// The parts that `part` refers to, by id.
std::map<std::string, Link, std::less<>> links_of(Package& package, const fs::path& part) {
  std::map<std::string, Link, std::less<>> links;
  const fs::path folder = part.parent_path();
  const std::string list = (folder / "_rels" / part.filename()).generic_string() + ".rels";
  if (!package.has(list)) return links;
  read_tags(package, list, [&](const Tag& tag, std::string_view /*parent*/) {
    if (tag.name() != "Relationship") return;
    if (links.size() == limits::rows) throw package.too_large(counted(limits::rows, "part"));
    const std::string_view type = tag["Type"];
    std::string target = printable(without_percents(tag["Target"]));
    std::ranges::replace(target, '\\', '/');
    links[std::string(tag["Id"])] = {std::string(type.substr(type.rfind('/') + 1)),
                                     (folder / target).lexically_normal().relative_path().generic_string()};
  });
  return links;
}

std::optional<std::string> part_of_kind(const std::map<std::string, Link, std::less<>>& links, std::string_view kind) {
  const auto* link = find_by(links, kind, [](const auto& entry) { return entry.second.kind; });
  return link ? std::optional(link->second.part) : std::nullopt;
}

void apply_font_tag(const Tag& tag, FontStyle& style) {
  const std::string_view name = tag.name();
  if (name == "b") style.set(Effect::bold, tag.flag("val").value_or(true));
  if (name == "i") style.set(Effect::italic, tag.flag("val").value_or(true));
  if (name == "strike") style.set(Effect::strike, tag.flag("val").value_or(true));
  if (name == "u") style.set(Effect::underline, tag["val"] != "none");
  if (name != "vertAlign") return;
  style.set(Effect::superscript, tag["val"] == "superscript");
  style.set(Effect::subscript, tag["val"] == "subscript");
}

std::vector<CellStyle> read_styles(Package& package, const std::string& part) {
  // Excel allows 255 characters, and about 250 formats.
  constexpr std::size_t longest_code = 1'000;
  constexpr std::size_t most_formats = 5'000;
  std::map<std::size_t, std::shared_ptr<const NumberFormat>> formats;
  std::vector<FontStyle> fonts;
  std::vector<CellStyle> styles;
  read_tags(package, part, [&](const Tag& tag, std::string_view parent) {
    if (fonts.size() + styles.size() > limits::rows) throw package.too_large(counted(limits::rows, "style"));
    if (formats.size() > most_formats) throw package.too_large(counted(most_formats, "number format"));
    if (parent == "numFmts") {
      if (tag["formatCode"].size() > longest_code) throw package.damaged("a number format is too long");
      formats[tag.count("numFmtId").value_or(0)] = std::make_shared<const NumberFormat>(tag["formatCode"]);
    } else if (parent == "fonts") {
      fonts.emplace_back();
    } else if (parent == "font" && !fonts.empty() && styles.empty()) {
      apply_font_tag(tag, fonts.back());
    } else if (parent == "cellXfs") {
      const std::size_t id = tag.count("numFmtId").value_or(0);
      auto& format = formats[id];
      if (!format) format = std::make_shared<const NumberFormat>(built_in_format_code(id));
      const std::size_t font = tag.count("fontId").value_or(0);
      styles.push_back({format, font < fonts.size() ? fonts[font] : FontStyle()});
    }
  });
  return styles;
}

class SharedStrings final : public XmlHandler {
 public:
  SharedStrings(const Package& package, std::vector<RichText>& strings)
      : package_(package), reader_(package), strings_(strings) {}

  bool open(const Tag& tag) override { return reader_.open(tag); }
  void text(std::string_view piece) override { reader_.text(piece); }
  void close(std::string_view name) override {
    reader_.close(name);
    if (name != "si") return;
    if (strings_.size() == limits::cells) throw too_many_cells({package_.source()});
    strings_.push_back(reader_.take());
  }

 private:
  const Package& package_;
  StringReader reader_;
  std::vector<RichText>& strings_;
};

}  // namespace

std::optional<Book> read_book(Package& package, const SheetChoice& choose) {
  const auto main = part_of_kind(links_of(package, ""), "officeDocument");
  if (!main) throw package.damaged("it names no main part");
  const auto links = links_of(package, *main);
  Book book;
  bool is_chosen = false;
  read_tags(package, *main, [&](const Tag& tag, std::string_view parent) {
    if (tag.name() == "workbookPr" && parent == "workbook")
      book.counts_from_1904 = tag.flag("date1904").value_or(false);
    if (tag.name() == "calcPr") book.wants_calculation = tag.flag("fullCalcOnLoad").value_or(false);
    if (parent != "sheets") return;
    const std::string name = unescaped(std::string(tag["name"]));
    const auto link = links.find(tag["id"]);
    const bool is_visible = tag["state"].empty() || tag["state"] == "visible";
    // Other kinds hold a chart or macros. Excel lists a module of macros as a hidden sheet with no part.
    if ((link == links.end() ? !is_visible : link->second.kind != "worksheet") || !choose({name, is_visible})) return;
    if (link == links.end()) throw package.damaged("it has lost the sheet " + quote(name));
    is_chosen = true;
    book.sheet_name = name;
    book.sheet_part = link->second.part;
  });
  if (!is_chosen) return std::nullopt;
  for (const auto& [id, link] : links_of(package, book.sheet_part)) {
    if (link.kind == "table" && package.has(link.part)) book.table_parts.push_back(link.part);
  }
  if (const auto part = part_of_kind(links, "styles")) book.styles = read_styles(package, *part);
  if (book.styles.empty()) book.styles.push_back({std::make_shared<const NumberFormat>("General"), {}});
  if (const auto part = part_of_kind(links, "sharedStrings"); part && package.has(*part)) {
    SharedStrings strings(package, book.strings);
    package.read(*part, strings);
  }
  return book;
}

bool StringReader::open(const Tag& tag) {
  // A run with a font of its own inherits nothing from the cell.
  if (tag.name() == "rPr") style_ = {0, ~0U};
  apply_font_tag(tag, style_);
  in_text_ = tag.name() == "t";
  if (in_text_) {
    if (++runs_spent_ > limits::cells) throw too_many_cells({package_.source()});
    runs_.push_back({"", style_});
  }
  // That is the pronunciation of Japanese text.
  return tag.name() != "rPh";
}

void StringReader::close(std::string_view name) {
  if (in_text_) runs_.back().text = unescaped(std::move(runs_.back().text));
  in_text_ = false;
  if (name == "r") style_ = {};
}

void StringReader::text(std::string_view piece) {
  if (!in_text_) return;
  spend_text(bytes_spent_, piece.size(), package_);
  runs_.back().text += piece;
}

RichText StringReader::take() {
  in_text_ = false;
  return std::exchange(runs_, {});
}

std::string unescaped(std::string text) {
  if (text.find("_x") == std::string::npos) return text;
  constexpr std::size_t size = 7;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const std::string_view escape = std::string_view(text).substr(std::min(at, text.size()), size);
    if (escape.size() < size || !escape.starts_with("_x") || !escape.ends_with('_')) return 0;
    std::uint16_t unit = 0;
    return std::from_chars(&escape[2], &escape.back(), unit, 16).ptr == &escape.back() ? unit : 0;
  };
  const auto is_surrogate = [](char32_t unit, char32_t first) { return unit >= first && unit < first + 0x400; };
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t unit = unit_at(at);
    if (is_surrogate(unit, 0xD800) && is_surrogate(unit_at(at + size), 0xDC00)) {
      append_utf8(result, 0x10000 + ((unit - 0xD800) << 10U) + (unit_at(at + size) - 0xDC00));
      at += 2 * size;
    } else if (unit == 0 || is_surrogate(unit, 0xD800) || is_surrogate(unit, 0xDC00)) {
      result += text[at++];
    } else {
      append_utf8(result, unit);
      at += size;
    }
  }
  return result;
}

}  // namespace deckle::xlsx
