#include "deck/rows.hpp"

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/data_files.hpp"
#include "deck/pending_card.hpp"
#include "input/expr/condition.hpp"
#include "input/expr/lua.hpp"
#include "input/workbook/rich_text.hpp"

namespace deckle {
namespace {

class RowReader {
 public:
  RowReader(const Set& set, const Group& group, const Scope& scope, Tables& tables, RowDoubts& doubts,
            Diagnostics& problems)
      : set_(set), group_(group), scope_(scope), tables_(tables), doubts_(doubts), problems_(problems) {}

  std::vector<Row> read() && {
    std::visit([&](const auto& source) { read_from(source); }, group_.source);
    return std::move(rows_);
  }

 private:
  [[nodiscard]] bool passes(const Map& fields, std::size_t number) const {
    if (!group_.filter) return true;
    const Card card{"", set_.name, group_.name, 1, fields, "", "", yes_no_fields_};
    std::optional<Diagnostic> doubt;
    const bool result =
        group_.filter->passes(CardScope(scope_, card, Hash().add(scope_.random().next()).add(number)), doubt);
    problems_.add_unless(group_.look.allowed, std::move(doubt));
    return result;
  }

  void add(Row row, const Location& where) {
    if (rows_.size() == limits::cards) throw too_many_cards(where);
    budget_.spend(ValueBudget::weight_of(row.fields), where);
    rows_.emplace_back(std::move(row)).yes_no_fields = yes_no_fields_;
  }

  void read_from(const CountSource& source) {
    const Setting count = source.count.read(scope_);
    if (count.value().number() && *count.value().number() > limits::cards) throw too_many_cards(count.where());
    for (std::size_t number = 1, last = count.count(0, limits::cards); number <= last; ++number) {
      if (passes({}, number)) add({std::to_string(number), {}, ""}, count.where());
    }
  }

  [[nodiscard]] std::vector<std::pair<std::string, List>> lists_of(const EachSource& source) const {
    auto lists =
        mapped(source.lists, [&](const Expr& list) { return std::pair(list.key(), list.read(scope_).list()); });
    if (source.computed) {
      const Setting all = source.computed->read(scope_);
      for (const auto& [name, list] : all.map()) {
        check_not_reserved(name, all.where());
        lists.emplace_back(name, all.part(list).list());
      }
    }
    if (lists.empty()) throw Error(source.where, "'each' names no list", "write each: {suit: [hearts, clubs]}");
    return lists;
  }

  void read_from(const EachSource& source) {
    const auto lists = lists_of(source);
    double product = 1;
    for (const auto& list : lists) product *= static_cast<double>(list.second.size());
    if (!group_.filter && product > limits::cards) throw too_many_cards(source.where);
    if (product > limits::combinations) {
      throw Error(source.where, over_limit("'each' is", limits::combinations, "combinations"), "use shorter lists");
    }
    const auto combinations = static_cast<std::size_t>(product);
    Map fields;
    for (std::size_t number = 0; number < combinations; ++number) {
      // The last list varies fastest.
      std::size_t stride = combinations;
      for (const auto& [name, values] : lists) {
        stride /= values.size();
        fields.set(name, values[number / stride % values.size()]);
      }
      if (!passes(fields, number)) continue;
      const Names parts = mapped(fields, [](const Map::Entry& field) { return id_part(field.second.to_text()); });
      constexpr std::size_t longest_key = 100;
      const std::string key = join(parts, "-");
      add({key.size() > longest_key ? id_part(key) : key, fields, ""}, source.where);
    }
  }

  void add_record(Record record, std::size_t number, const Location& where) {
    Map& fields = record.fields;
    const std::string& label = record.label;
    if (fields.find(reserved_name)) check_not_reserved(std::string(reserved_name), where);
    std::string key = std::to_string(number);
    const Value key_in_map(record.key.value_or(""));
    for (const Value* value : {fields.find("name"), &key_in_map, fields.find("id")}) {
      if (value && !trim(value->to_text()).empty()) key = id_part(without_effects(value->to_text()));
    }
    bool keep = false;
    problems_.attempt([&] { keep = passes(fields, number); }, {label.empty() ? key : label});
    if (scope_.lua().has_run_away()) problems_.throw_if_errors();
    if (std::holds_alternative<FileSource>(group_.source)) doubts_.add_row(record, keep);
    if (keep) add({std::move(key), std::move(fields), label, {}, number}, where);
  }

  void read_from(const ListSource& source) {
    const Setting cards = source.cards.read(scope_);
    const List entries = cards.list();
    for (const Value& entry : entries) {
      if (!entry.map()) throw cards.part(entry).mismatch("a list of maps", "write each card as {name: Ace, cost: 1}");
    }
    yes_no_fields_ = yes_no_fields_of(mapped(entries, &Value::map));
    std::size_t number = 0;
    for (const Value& entry : entries) add_record({*entry.map(), ""}, ++number, cards.where());
  }

  void read_from(const FileSource& source) {
    Table table = read_table(source, group_.look.allowed, scope_, tables_);
    doubts_.start(group_, table);
    yes_no_fields_ =
        yes_no_fields_of(mapped<const Map*>(table.records, [](const Record& record) { return &record.fields; }));
    std::size_t number = 0;
    for (Record& record : table.records) add_record(std::move(record), ++number, source.file.where());
  }

  const Set& set_;
  const Group& group_;
  const Scope& scope_;
  Tables& tables_;
  RowDoubts& doubts_;
  Diagnostics& problems_;
  std::shared_ptr<const Names> yes_no_fields_;
  std::vector<Row> rows_;
  ValueBudget budget_;
};

}  // namespace

std::vector<Row> read_rows(const Deck& deck, const Set& set, const Group& group, Lua& lua, Tables& tables,
                           RowDoubts& doubts, Diagnostics& problems) {
  const RootScope root(lua, deck.globals, level_key(deck.random_key(), Level::group, set.name, group.name));
  const Map facts = facts_over(root, {{"set", Value(set.name)}, {"group", Value(group.name)}});
  const VariableScope scope(root, facts);
  return RowReader(set, group, scope, tables, doubts, problems).read();
}

std::string source_hash(const Map& fields) {
  const auto hash_of = [](const Map::Entry& field) {
    return Hash().add(field.first).add(field.second.to_json()).value();
  };
  return Hash().add(sum_of(fields, hash_of)).hex();
}

Error too_many_cards(const Location& where) {
  return {where, over_limit("this takes the deck", limits::cards, "cards"), "make fewer cards, or split the deck"};
}

}  // namespace deckle
