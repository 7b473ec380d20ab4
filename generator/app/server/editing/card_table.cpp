#include "app/server/editing/card_table.hpp"

#include <fmt/format.h>

#include "app/server/describe.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "deck/data_files.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {

YamlPath groups_path(const Node& deck, const std::string& set) {
  return deck.find("sets") ? YamlPath{"sets", set, "groups"} : YamlPath{"groups"};
}

CardTable::CardTable(const Project& project, const std::string& group, Revision& revision)
    : project_(project), revision_(revision) {
  for (const Set& set : project.deck().sets) {
    const Group* found = find_by(set.groups, group, [&](const Group& each) { return set.name + "/" + each.name; });
    if (found) std::tie(set_, group_) = std::pair(&set, found);
  }
  if (!group_) throw Error({}, "the deck has no group " + quote(group));
  read_source();
  const CardRefs cards = filtered(
      project.cards(), [&](const Card* card) { return card->set == set_->name && card->group == group_->name; });
  columns_ = source_ ? filtered(source_->headings.names(),
                                [&](const std::string& name) { return name != "key" || is_stored(name); })
                     : field_names(cards);
  const std::size_t own_columns = columns_.size();
  for (const Field* field : project.deck().fields_of(*set_, *group_)) {
    if (field->is_draw()) add_if_new(columns_, field->name);
  }
  const auto row_of = [](const Card* card) {
    return Row{card->record > 0 ? std::optional(card->record - 1) : std::nullopt, card};
  };
  if (!source_ || columns_.size() > own_columns) {
    rows_ = mapped(cards, row_of);
    return;
  }
  for (std::size_t record = 0; record < source_->records.size(); ++record) rows_.push_back({record});
  for (auto card = cards.rbegin(); card != cards.rend(); ++card) rows_.at((*card)->record - 1).card = *card;
  // Other rows of the file are most likely another group's.
  if (group_->filter) std::erase_if(rows_, [](const Row& row) { return !row.card; });
}

void CardTable::read_source() {
  const Deck& deck = project_.deck();
  const NodePtr root = parse_yaml(deck.file.source);
  path_ = groups_path(*root, set_->name) / group_->name;
  Lua lua(deck.script);
  const RootScope globals(lua, deck.globals, deck.random_key());
  const Map facts = facts_over(globals, {{"set", Value(set_->name)}, {"group", Value(group_->name)}});
  const VariableScope scope(globals, facts);
  const Node* listed = node_at(*root, path_ / "cards");
  if (const auto* from = std::get_if<FileSource>(&group_->source)) {
    Tables tables(project_.files(), deck.icon_names());
    source_ = read_table(*from, group_->look.allowed, scope, tables);
    const bool is_workbook = !source_->columns.empty() && source_->separator == '\0';
    if (!is_workbook && revision_.may_change(source_->source->path)) file_ = DataFile::of(*source_, revision_, false);
  } else if (listed && !listed->items.empty()) {
    source_ = Table{deck.file.source};
    for (const Value& card : std::get<ListSource>(group_->source).cards.read(scope).list()) {
      source_->records.push_back(
          {.fields = *card.map(), .label = "", .path = path_ / "cards" / source_->records.size()});
      for (const auto& field : *card.map()) source_->headings.set(field.first, Value(field.first));
    }
    file_ = DataFile::of(*source_, revision_, true);
  }
}

bool CardTable::is_stored(const std::string& column) const {
  return source_ && source_->headings.find(column) && !find_by(group_->fields, column, &Field::name);
}

std::string CardTable::text(const Row& row, const std::string& column) const {
  const bool is_stored_here = row.record && is_stored(column);
  const Value* own = row.card ? row.card->fields.find(column) : nullptr;
  const Value* stored = is_stored_here ? source_->records.at(*row.record).fields.find(column) : nullptr;
  // An edit by hand may have changed the card since.
  if (is_stored_here && file_ && (!own || !stored || *own == *stored)) return file_->text(*row.record, column);
  return own ? cell_text(*own) : stored ? cell_text(*stored) : "";
}

std::string CardTable::stamp() const {
  return stamp_of(*project_.deck().file.source) + (file_ ? stamp_of(*source_->source) : "");
}

Value CardTable::describe() const {
  const auto describe_column = [&](const std::string& name) {
    const Value* heading = source_ ? source_->headings.find(name) : nullptr;
    return Map{{"name", Value(name)},
               {"heading", heading && heading->truthy() ? *heading : Value(name)},
               {"isStored", Value(is_stored(name))}};
  };
  const auto describe_row = [&](const Row& row) {
    return Map{{"card", row.card ? Value(row.card->id) : Value()},
               {"cells", list_of(mapped(columns_, [&](const std::string& column) { return text(row, column); }))}};
  };
  return Value(Map{{"group", Value(set_->name + "/" + group_->name)},
                   {"stamp", Value(stamp())},
                   {"file", Value(source_ ? source_->source->path.filename().string() : "")},
                   {"isReadOnly", Value(source_ && !file_)},
                   {"columns", Value(mapped<Value>(columns_, describe_column))},
                   {"rows", Value(mapped<Value>(rows_, describe_row))}});
}

DataFile& CardTable::file() const {
  if (file_) return *file_;
  if (!source_)
    throw Error({}, "these cards are generated, so they have no rows of their own",
                "change how many there are under Draws");
  throw Error({},
              fmt::format("{} is a workbook or a folder, or lies outside the game's folder, so it is never written",
                          source_->source->path.filename().string()),
              "change it in its own program, or go on with a CSV copy");
}

void CardTable::set(const std::vector<std::pair<Row, Map>>& changes) const {
  DataFile::Cells stored;
  std::vector<YamlChange> edits;
  std::size_t added = source_ ? source_->records.size() : 0;
  const NodePtr deck = parse_yaml(project_.deck().file.source);
  for (const auto& [row, texts] : changes) {
    const bool is_new = !row.record && !row.card;
    const std::size_t record = is_new ? added++ : row.record.value_or(0);
    for (const auto& [column, wanted] : texts) {
      const YamlPath edit{"edits", row.card ? row.card->id : "", column};
      if (!is_new && text(row, column) == wanted.to_text()) continue;
      if (is_stored(column) && !node_at(*deck, edit)) {
        stored[record].set(column, wanted);
      } else if (row.card) {
        edits.push_back({edit, yaml_for_cell(wanted.to_text(), row.card->fields.find(column), true)});
      } else if (wanted.truthy()) {
        throw Error({}, fmt::format("{} belongs to a card, and this row has none yet", quote(column)),
                    source_ ? "add the row first" : "make more cards under Draws");
      }
    }
  }
  if (!stored.empty()) file().set(stored);
  for (const YamlChange& edit : edits) change_deck([&](YamlFile& file) { file.set(edit.path, edit.yaml); });
}

}  // namespace deckle
