#include "support/decks.hpp"

#include "deck/checks.hpp"
#include "deck/generate.hpp"
#include "input/yaml/parser.hpp"
#include "support/sandbox.hpp"

namespace deckle::test {

Cards cards_of(const std::string& yaml, const Overrides& overrides) {
  Files files;
  Diagnostics problems;
  const Deck deck = read_deck(*parse_yaml(make_source("deck.yaml", yaml)), overrides, files, problems);
  problems.throw_if_errors();
  Cards cards = generate(deck, files).cards;
  run_required_checks(deck, cards, problems);
  problems.throw_if_errors();
  return cards;
}

Cards cards_of(const std::string& yaml, int seed) {
  Overrides overrides;
  overrides.seed = seed;
  return cards_of(yaml, overrides);
}

std::string deck_error(const std::string& yaml, const Overrides& overrides) {
  return error_of([&] { cards_of(yaml, overrides); });
}

std::string group(const std::string& content) { return "groups: {g: {" + content + "}}\n"; }

Names column(const Cards& cards, const std::string& field) {
  Names values;
  for (const Card& card : cards) {
    const Value* value = card.fields.find(field);
    values.push_back(value ? value->to_text() : "-");
  }
  return values;
}

Counts tally(const Cards& cards, const std::string& field) {
  Counts times;
  for (const Card& card : cards) {
    const Value* value = card.fields.find(field);
    if (!value) continue;
    for (const Value& item : value->list() ? *value->list() : List{*value}) ++times[item.to_text()];
  }
  return times;
}

std::string ids(const Cards& cards) {
  Names all;
  for (const Card& card : cards) all.push_back(card.id);
  return join(all, " ");
}

}  // namespace deckle::test
