#include "input/tables/table.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/document.hpp"
#include "input/tables/picture_folder.hpp"
#include "input/workbook/workbook.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

enum class Format { csv, yaml, json, workbook, folder };

struct NamedFile {
  Format format;
  std::string bytes;
};

/// What a file is that plainly holds no table.
std::optional<std::string_view> other_kind(std::string_view bytes) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 15> kinds{
      {{"%pdf-", "a PDF"},
       {"\x89png", "a PNG picture"},
       {"\xFF\xD8\xFF", "a JPEG picture"},
       {"gif89a", "a GIF picture"},
       {"8bps", "a Photoshop picture"},
       {"<svg", "an SVG picture"},
       {"<?xml", "an XML file"},
       {"<!doctype html", "a web page"},
       {"<html", "a web page"},
       {"{\\rtf", "a word processor's document"},
       {"sqlite format 3", "an SQLite database"},
       {"\x1F\x8B", "a gzip archive"},
       {"7z\xBC\xAF", "a 7-Zip archive"},
       {"rar!\x1A", "a RAR archive"},
       {"version https://git-lfs", "Git LFS's stand-in for a file that was not fetched"}}};
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  const std::string start = lower(trim(bytes.substr(0, 256)));
  for (const auto& [signature, kind] : kinds) {
    if (start.starts_with(signature)) return kind;
  }
  return start.starts_with("riff") && start.find("webpvp8") == 8 ? std::optional("a WebP picture") : std::nullopt;
}

/// By its name alone.
Format named_format(const fs::path& path) {
  const std::string extension = lower(path.extension().string());
  if (is_among(extension, ".xlsx .xlsm .ods")) return Format::workbook;
  return extension == ".json" ? Format::json : is_among(extension, ".yaml .yml") ? Format::yaml : Format::csv;
}

Format format_of(const Located<fs::path>& path, std::string_view bytes) {
  const std::string extension = lower(path.value.extension().string());
  if (const auto kind = other_kind(bytes); kind && extension != ".fods") {
    throw Error(Location::of_file(path.value), fmt::format("this is {}, and holds no table of cards", *kind),
                "name a workbook (.xlsx or .ods), or a CSV, TSV, YAML or JSON file");
  }
  // Excel keeps an .xlsx that has a password in the container of an .xls.
  if (bytes.starts_with("\xD0\xCF\x11\xE0") || has({".xls", ".xlsb", ".numbers", ".fods"}, extension)) {
    throw Error(path.where,
                fmt::format("{} is a kind of workbook that Deckle cannot read", quote(path_text(path.value))),
                "save it as .xlsx or .ods, without a password");
  }
  return bytes.starts_with("PK\x03\x04") ? Format::workbook : named_format(path.value);
}

NamedFile load(Files& files, const Located<fs::path>& path) {
  if (files.is_folder(path.value)) return {Format::folder, ""};
  const Format named = named_format(path.value);
  const std::size_t limit = named == Format::workbook ? limits::workbook_bytes
                            : named == Format::csv    ? limits::csv_bytes
                                                      : limits::yaml_bytes;
  std::string bytes = files.read(path.value, "the data file", limit, path.where);
  return {format_of(path, bytes), std::move(bytes)};
}

void check_keys(const TableFile& file, Format format) {
  const auto refuse = [](const Location& where, std::string_view key, std::string_view files) {
    throw Error(where, fmt::format("'{}' is only for {}", key, files), "remove it");
  };
  const bool is_document = format == Format::yaml || format == Format::json;
  const GridRules& rules = file.rules;
  const char* grid_key = !rules.columns.empty() ? "columns"
                         : !rules.skip.empty()  ? "skip"
                         : rules.decimal        ? "decimal"
                                                : nullptr;
  if (grid_key && (is_document || format == Format::folder))
    refuse(file.path.where, grid_key, "workbooks, CSV and TSV files");
  if (file.at && !is_document) refuse(file.at->where, "at", "YAML and JSON files");
  if (file.sheet && format != Format::workbook) refuse(file.sheet->where, "sheet", "workbooks");
  if (file.encoding && format >= Format::workbook) refuse(file.encoding->where, "encoding", "text files");
}

}  // namespace

Table Tables::read(const TableFile& file) {
  Diagnostics doubts;
  Table table = read_any(file, doubts);
  Diagnostics heard;
  for (const Diagnostic& problem : doubts.all()) {
    file.allowed.has(problem.name) ? table.excused.push_back(problem) : heard.add(problem);
  }
  heard.throw_if_errors();
  notes_.add_all(heard.all());
  // A card that has lost a cell is worth a word at every build.
  if (const Diagnostic* first = find_by(table.excused, Warning::formula_error, &Diagnostic::name)) {
    const bool has_more = std::ranges::count(table.excused, Warning::formula_error, &Diagnostic::name) > 1;
    notes_.add({first->where,
                first->message + (has_more ? "; it and other such cells were read as empty" : "; it was read as empty"),
                "mend its formula",
                Severity::note,
                {},
                {},
                first->name});
  }
  return table;
}

Table Tables::read_any(const TableFile& file, Diagnostics& doubts) {
  const fs::path& path = file.path.value;
  const std::pair key(path, file.sheet ? std::optional(file.sheet->value) : std::nullopt);
  const bool is_unpacked = sheets_.contains(key);
  const auto [format, bytes] = is_unpacked ? NamedFile{Format::workbook, ""} : load(files_, file.path);
  check_keys(file, format);
  if (format == Format::folder) return read_picture_folder(file.path, file.written, files_, notes_);
  if (format == Format::workbook) {
    if (!is_unpacked) sheets_.emplace(key, read_sheet(path, bytes, file.sheet, icons_, notes_));
    return read_grid(sheets_.at(key), file.rules, doubts);
  }
  const SourcePtr source = decode_data(path, bytes, file.encoding);
  doubts.add_unless({}, encoding_doubt(source, true));
  if (format == Format::csv) return read_grid(parse_csv(source), file.rules, doubts);
  return read_document(source, format == Format::json, file.at, doubts);
}

void Tables::check_kind(const fs::path& path, const std::string& bytes) {
  const Location file = Location::of_file(path);
  const Format format = format_of({path, file}, bytes);
  if (format != named_format(path)) throw Error(file, "this is a workbook or a zip archive");
  if (format == Format::workbook) {
    Diagnostics notes;
    for (const std::string& sheet : list_visible_sheets(path, bytes))
      read_sheet(path, bytes, Located<std::string>{sheet, file}, {}, notes);
    return;
  }
  // Any bytes are text in this one. Which letters they are is for the deck to say.
  const SourcePtr source = decode_data(path, bytes, Located<std::string>{"iso-8859-1", file});
  const std::string_view text = trim(source->text);
  if (text.starts_with('<') && text.ends_with('>'))
    throw Error(file, "this is a web page, and holds no table of cards");
  const bool has_rows = format == Format::csv
                            ? !(text.starts_with('{') && text.ends_with('}')) && parse_csv(source).rows.size() > 1
                            : !card_paths(source, format == Format::json).empty();
  if (!has_rows) throw Error(file, "this holds no rows of cards");
}

Names Tables::visible_sheets(const Located<fs::path>& path) {
  const auto [format, bytes] = load(files_, path);
  return format == Format::workbook ? list_visible_sheets(path.value, bytes) : Names();
}

}  // namespace deckle
