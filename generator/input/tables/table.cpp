#include "input/tables/table.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/document.hpp"
#include "input/workbook/workbook.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

enum class Format { csv, yaml, json, workbook };

struct DataFile {
  Format format;
  std::string bytes;
};

DataFile load(Files& files, const Located<fs::path>& path) {
  const std::string extension = lower(path.value.extension().string());
  const bool is_workbook = has({".xlsx", ".xlsm", ".ods"}, extension);
  const bool is_document = has({".yaml", ".yml", ".json"}, extension);
  const std::size_t limit = is_workbook ? limits::workbook_bytes : is_document ? limits::yaml_bytes : limits::csv_bytes;
  std::string bytes = files.read(path.value, "the data file", limit, path.where);
  // Excel keeps an .xlsx that has a password in the container of an .xls.
  if (bytes.starts_with("\xD0\xCF\x11\xE0") || has({".xls", ".xlsb", ".numbers", ".fods"}, extension)) {
    throw Error(path.where, fmt::format("{} is a kind of workbook that Deckle cannot read", quote(path.value.string())),
                "save it as .xlsx or .ods, without a password");
  }
  if (is_workbook || bytes.starts_with("PK\x03\x04")) return {Format::workbook, std::move(bytes)};
  return {!is_document ? Format::csv : extension == ".json" ? Format::json : Format::yaml, std::move(bytes)};
}

void check_keys(const TableFile& file, Format format) {
  const auto refuse = [](const Location& where, std::string_view key, std::string_view files) {
    throw Error(where, fmt::format("'{}' is only for {}", key, files), "remove it");
  };
  const bool is_document = format == Format::yaml || format == Format::json;
  if (!file.columns.empty() && is_document) refuse(file.path.where, "columns", "workbooks, CSV and TSV files");
  if (file.at && !is_document) refuse(file.at->where, "at", "YAML and JSON files");
  if (file.sheet && format != Format::workbook) refuse(file.sheet->where, "sheet", "workbooks");
  if (file.encoding && format == Format::workbook) refuse(file.encoding->where, "encoding", "text files");
}

}  // namespace

std::vector<Record> Tables::read(const TableFile& file) {
  const fs::path& path = file.path.value;
  const std::pair key(path, file.sheet ? std::optional(file.sheet->value) : std::nullopt);
  const bool is_unpacked = sheets_.contains(key);
  const auto [format, bytes] = is_unpacked ? DataFile{Format::workbook, ""} : load(files_, file.path);
  check_keys(file, format);
  if (format == Format::workbook) {
    if (!is_unpacked) sheets_.emplace(key, read_sheet(path, bytes, file.sheet, icons_, notes_));
    return read_grid(sheets_.at(key), file.columns, notes_);
  }
  const SourcePtr source = decode_data(path, bytes, file.encoding, notes_);
  if (format == Format::csv) return read_grid(parse_csv(source), file.columns, notes_);
  return read_document(source, format == Format::json, file.at, notes_);
}

Names Tables::visible_sheets(const Located<fs::path>& path) {
  const auto [format, bytes] = load(files_, path);
  return format == Format::workbook ? list_visible_sheets(path.value, bytes) : Names();
}

}  // namespace deckle
