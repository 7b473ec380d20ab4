#include "deck/row_doubts.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "input/tables/odd_rows.hpp"
#include "platform/paths.hpp"

namespace deckle {
namespace {

Warning warning_for(OddRow oddity) { return oddity == OddRow::units ? Warning::units_row : Warning::hidden_row; }

/// "row 4 ('Blizzard', type 'spel')", with those of its fields that are among `shown`.
std::string row_name(const Record& record, const Names& shown) {
  Names facts;
  const std::string name = Card{"", "", "", 1, record.fields, ""}.name();
  const auto* first = find_by(record.fields, true, [](const Map::Entry& field) { return field.second.truthy(); });
  if (!name.empty() || first) facts.push_back(quote(name.empty() ? first->second.to_text() : name));
  for (const auto& [field, value] : record.fields) {
    if (has(shown, field)) facts.push_back(fmt::format("{} {}", field, quote(value.to_text())));
  }
  return fmt::format("{} ({})", record.label, join(facts, ", "));
}

}  // namespace

void RowDoubts::start(const Group& group, const Table& table) {
  use_ = &uses_.try_emplace({absolute_path(table.source->path), table.part}, Use{table.source}).first->second;
  group_ = &group;
  tested_ = group.filter ? group.filter->words() : Names();
  ++use_->groups;
  use_->may_leave_rows = use_->may_leave_rows || !group.filter || group.look.allowed.has(Warning::unused_row);
}

void RowDoubts::add_row(const Record& record, bool is_taken) {
  if (record.oddity && is_taken && !group_->look.allowed.has(warning_for(*record.oddity))) {
    Rows& rows = use_->odd.try_emplace(*record.oddity, Rows{{use_->source, record.line, 1}}).first->second;
    if (rows.labels.insert(record.label).second) rows.names.push_back(row_name(record, {}));
  }
  if (record.oddity || is_taken || use_->may_leave_rows) return;
  if (use_->groups == 1) {
    use_->places[record.label] = use_->refused.size();
    use_->refused.push_back({0, row_name(record, tested_), record.line});
  }
  if (const auto place = value_at(use_->places, record.label)) ++use_->refused[*place].times;
}

void RowDoubts::report(Diagnostics& doubts) const {
  const auto and_so = [](const Names& names) {
    return names.size() == 1 ? "" : "; so it is with " + enumerate({names.begin() + 1, names.end()}, "and");
  };
  for (const auto& [table, use] : uses_) {
    for (const auto& [oddity, rows] : use.odd) {
      doubts.add(
          doubt(warning_for(oddity), rows.first,
                fmt::format("{} {}, but makes a card{}", rows.names.front(), described(oddity), and_so(rows.names)),
                fmt::format("to leave such rows out, put skip: {} beside 'from'", name_of(oddity, odd_row_names))));
    }
    const auto unused =
        filtered(use.refused, [groups = use.groups](const Refused& row) { return row.times == groups; });
    if (use.groups == 1 || use.may_leave_rows || unused.empty()) continue;
    const Names names = mapped(unused, &Refused::name);
    doubts.add(
        doubt(Warning::unused_row, {use.source, unused.front().line, 1},
              fmt::format("{} is in no group, so it makes no card{}", names.front(), and_so(names)),
              fmt::format("mend the row, or the 'where' of one of the {} groups that read this table", use.groups)));
  }
}

}  // namespace deckle
