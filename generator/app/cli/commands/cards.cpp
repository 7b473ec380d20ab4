#include <algorithm>

#include "app/cli/command.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/tables/csv.hpp"

namespace deckle {
namespace {

std::string json_text(const CardRefs& cards) {
  List entries;
  for (const Card* card : cards) {
    entries.emplace_back(Map{{"id", Value(card->id)},
                             {"set", Value(card->set)},
                             {"group", Value(card->group)},
                             {"fields", Value(card->fields)}});
  }
  return json_document(Value(Map{{"cards", Value(std::move(entries))}}), 2);
}

/// A header and a row for each card. With `full`, the set and group have columns too.
std::vector<Names> table_of(const CardRefs& cards, bool full) {
  const Names fields = field_names(cards);
  const Names own = full ? Names{"id", "set", "group"} : Names{"id"};
  std::vector<Names> rows{own};
  for (const std::string& field : fields) rows.front().push_back(has(own, field) ? "field_" + field : field);
  for (const Card* card : cards) {
    Names& row = rows.emplace_back(full ? Names{card->id, card->set, card->group} : Names{card->id});
    for (const std::string& field : fields) {
      row.push_back(card->fields.text_of(field));
    }
  }
  return rows;
}

std::string csv_text(const CardRefs& cards) {
  // Without a byte order mark, Excel does not take the file for UTF-8.
  std::string text(byte_order_mark);
  for (const Names& row : table_of(cards, true)) text += csv_line(row);
  return text;
}

/// A table for each group, since groups have different fields.
void print_tables(const CardRefs& cards) {
  for (auto first = cards.begin(); first != cards.end();) {
    const auto last = std::find_if(first, cards.end(), [&](const Card* card) {
      return card->set != (*first)->set || card->group != (*first)->group;
    });
    print_table(table_of({first, last}, false));
    print_line("");
    first = last;
  }
  print_line(counted(cards.size(), "card"));
}

void cards(const Arguments& arguments, Files& files) {
  arguments.forbid_together("--json", "--csv");
  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  const CardRefs chosen = chosen_cards(project, arguments);
  if (arguments.has("--json")) {
    print_text(json_text(chosen));
  } else if (arguments.has("--csv")) {
    print_text(csv_text(chosen));
  } else {
    print_tables(chosen);
  }
}

}  // namespace

Command cards_command() {
  return {
      "cards",
      "List the generated cards, without drawing them",
      {"deckle cards pyrrameds", "deckle cards pyrrameds --seed 7 --json", "deckle cards pyrrameds --csv > cards.csv"},
      deck_options() +
          Options{{"--json", "", "Prints JSON"}, {"--csv", "", "Prints CSV, for a spreadsheet"}, only_option()},
      cards};
}

}  // namespace deckle
