#include "deck/data_files.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/deck_keys.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

std::optional<Located<std::string>> text_of(const std::optional<Expr>& expr, const Scope& scope) {
  if (!expr) return std::nullopt;
  return Located<std::string>{expr->read(scope).text(), expr->where()};
}

/// As Lua asks for it, where the cell "007" is the number 7.
std::string key_text(const Value& key) { return key.number() || key.flag() ? key.to_json() : key.to_text(); }

std::string row_key(const Record& record, const std::optional<Located<std::string>>& column, const Location& where) {
  if (!column && record.key) return *record.key;
  const Names names = record.fields.names();
  const std::string name = column ? column->value : names.empty() ? "" : names.front();
  const Value* key = record.fields.find(name) ? record.fields.find(name) : record.fields.find(column_name(name));
  if (!key) throw Error(where, fmt::format("{} has no column {}", record.label, quote(name)), suggest(name, names));
  if (key->to_text().empty()) {
    throw Error(where, fmt::format("{} has nothing under {}, which is its key", record.label, quote(name)),
                "fill it in, or choose another column with 'key'");
  }
  return key_text(*key);
}

}  // namespace

FileSource read_file_source(const Expr& file, const Keys& keys) {
  return {file,
          keys.expr("columns"),
          keys.expr("sheet"),
          keys.expr("at"),
          keys.expr("encoding"),
          keys.expr("decimal"),
          keys.expr("skip")};
}

Table read_table(const FileSource& source, Warnings allowed, const Scope& scope, Tables& tables) {
  const Setting path = source.file.read(scope);
  TableFile file{{path.path(), source.file.where()},
                 {},
                 text_of(source.sheet, scope),
                 text_of(source.at, scope),
                 text_of(source.encoding, scope),
                 allowed,
                 path.text()};
  if (source.columns) {
    const Setting names = source.columns->read(scope);
    for (const Value& name : names.list()) file.rules.columns.push_back(names.part(name).text());
  }
  if (source.decimal) file.rules.decimal = source.decimal->read(scope).choice<int>(decimal_names) == 0 ? '.' : ',';
  if (source.skip) {
    const Setting kinds = source.skip->read(scope);
    for (const Value& kind : kinds.items()) file.rules.skip.push_back(kinds.part(kind).choice<OddRow>(odd_row_names));
  }
  return tables.read(file);
}

Value read_lookup(const Node::Entry& entry, Warnings allowed, const Scope& scope, Tables& tables,
                  Diagnostics& problems) {
  check_not_reserved(entry.key, entry.key_location);
  const Keys keys(*entry.value, lookup_keys(), problems);
  if (!keys.node("from")) {
    throw Error(entry.key_location, fmt::format("the lookup {} names no file", quote(entry.key)),
                "write it as {from: keywords.csv, key: name}");
  }
  const auto from = keys.expr("from");
  if (!from) return {};
  const auto column = text_of(keys.expr("key"), scope);
  const Location& where = column ? column->where : entry.key_location;
  Map rows;
  Map labels;
  keys.read("allow", scope, [&](const Setting& allow) { allowed.add(allow.warnings()); });
  for (Record& record : read_table(read_file_source(*from, keys), allowed, scope, tables).records) {
    const std::string key = row_key(record, column, where);
    if (const Value* other = labels.find(key)) {
      throw Error(where, fmt::format("{} and {} both have the key {}", other->to_text(), record.label, quote(key)),
                  "remove one, or choose another column with 'key'");
    }
    labels.set(key, Value(record.label));
    rows.set(key, Value(std::move(record.fields)));
  }
  Value lookup(std::move(rows));
  if (lookup.weight() > limits::values) {
    throw Error(entry.key_location, over_limit("this lookup is", limits::values, "values"),
                "remove the rows and columns that the deck does not need");
  }
  return lookup;
}

}  // namespace deckle
