#include "input/tables/table.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/setting.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/csv_table.hpp"
#include "input/tables/json_reader.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

Record make_record(const Value& entry, const Location& where, std::string label) {
  if (!entry.map()) {
    throw Error(where, fmt::format("each card must be a map, not {}", entry.describe()),
                "give it fields, such as name: Ace");
  }
  Record record{{}, std::move(label)};
  for (const auto& [key, value] : *entry.map()) {
    const std::string name = column_name(key).empty() ? key : column_name(key);
    if (record.fields.find(name)) {
      throw Error(where, fmt::format("two keys of {} would both be ${}", record.label, name), "rename one");
    }
    record.fields.set(name, value);
  }
  return record;
}

/// Tools often wrap the list in a map with one key.
std::vector<Record> read_yaml_table(const SourcePtr& source) {
  NodePtr root = parse_yaml(source);
  if (root->entries.size() == 1) root = NodePtr(root->entries.front().value);
  std::vector<Record> records;
  for (const NodePtr& item : root->as_list("a data file")) {
    records.push_back(make_record(item->to_value(), item->where,
                                  fmt::format("{} line {}", source->path.filename().string(), item->where.line)));
  }
  return records;
}

std::vector<Record> read_json_table(const SourcePtr& source) {
  const Value root = parse_json(source);
  const Value& list = root.map() && root.map()->size() == 1 ? root.map()->entry(0).second : root;
  if (!list.list()) {
    throw Error({source}, "a data file must be a list, not " + list.describe(),
                "write [{...}, {...}], an object for each card");
  }
  std::vector<Record> records;
  for (const Value& entry : *list.list()) {
    records.push_back(
        make_record(entry, {source}, fmt::format("{} entry {}", source->path.filename().string(), records.size() + 1)));
  }
  return records;
}

}  // namespace

std::vector<Record> read_table(Files& files, const std::filesystem::path& path, const Location& asked_at,
                               const Names& columns) {
  const std::string extension = lower(path.extension().string());
  const bool is_list = has({".yaml", ".yml", ".json"}, extension);
  const std::string bytes =
      files.read(path, "the data file", is_list ? limits::yaml_bytes : limits::csv_bytes, asked_at);
  // .xlsx, .ods and .numbers are zip files, and .xls is an OLE file.
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
      has({".xlsx", ".xls", ".ods", ".numbers"}, extension)) {
    throw Error(asked_at, fmt::format("{} is a spreadsheet workbook, which Deckle cannot read", quote(path.string())),
                "save the sheet as CSV: in Excel, File > Save As > CSV UTF-8; in Google Sheets, File > Download > CSV");
  }
  const SourcePtr source = decode_text(path, bytes);
  if (!is_list) return read_csv_table(source, columns);
  if (!columns.empty()) throw Error(asked_at, "'columns' is only for CSV and TSV files", "remove it");
  return extension == ".json" ? read_json_table(source) : read_yaml_table(source);
}

}  // namespace deckle
