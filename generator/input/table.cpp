#include "input/table.hpp"

#include <fmt/format.h>

#include "core/diagnostic.hpp"
#include "input/yaml.hpp"

namespace deckle {

std::vector<Record> read_table(Files& files, const std::filesystem::path& path, const Location& asked_at,
                               const Names& columns) {
  if (!columns.empty()) throw Error(asked_at, "'columns' is only for CSV and TSV files", "remove it");
  const NodePtr root = read_yaml(files, path, "the data file", asked_at);
  std::vector<Record> records;
  for (const NodePtr& item : root->as_list("a data file")) {
    Record& record =
        records.emplace_back(Record{{}, fmt::format("{} line {}", path.filename().string(), item->where.line)});
    for (const Node::Entry& entry : item->as_map("a card")) record.fields.set(entry.key, entry.value->to_value());
  }
  return records;
}

}  // namespace deckle
