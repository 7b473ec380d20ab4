#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "core/json.hpp"

namespace deckle {
namespace {

void print_json(const CardRefs& cards) {
  List entries;
  for (const Card* card : cards) {
    entries.emplace_back(Map{{"id", Value(card->id)},
                             {"set", Value(card->set)},
                             {"group", Value(card->group)},
                             {"fields", Value(card->fields)}});
  }
  print_text(json_document(Value(Map{{"cards", Value(std::move(entries))}}), 2));
}

/// A table for each group, since groups have different fields.
void print_tables(const CardRefs& cards) {
  for (auto first = cards.begin(); first != cards.end();) {
    const auto last = std::find_if(first, cards.end(), [&](const Card* card) {
      return card->set != (*first)->set || card->group != (*first)->group;
    });
    const CardRefs group(first, last);
    const Names fields = field_names(group);
    std::vector<Names> rows{{"id"}};
    rows.front().insert(rows.front().end(), fields.begin(), fields.end());
    for (const Card* card : group) {
      Names& row = rows.emplace_back(Names{card->id});
      for (const std::string& field : fields)
        row.push_back(card->fields.find(field) ? card->fields.find(field)->to_text() : "");
    }
    print_table(rows);
    print_line("");
    first = last;
  }
  print_line(counted(cards.size(), "card"));
}

void cards(const Arguments& arguments) {
  Files files;
  const Project project(read_request(arguments), files);
  const CardRefs chosen = chosen_cards(project, arguments);
  if (arguments.has("--json")) {
    print_json(chosen);
  } else {
    print_tables(chosen);
  }
}

}  // namespace

Command cards_command() {
  return {"cards",
          "List the generated cards, without drawing them",
          {"deckle cards pyrrameds", "deckle cards pyrrameds --seed 7 --json"},
          deck_options() + Options{{"--json", "", "Prints JSON"}, only_option()},
          cards};
}

}  // namespace deckle
