#include "project/rating/moves.hpp"

#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/card_ids.hpp"

namespace deckle {
namespace {

/// Where the cards write +1, so does a new value.
List spelled_like(List values, const CardRefs& cards, const std::string& field) {
  const auto has_plus = [&](const Card* card) { return card->fields.find(field)->to_text().starts_with('+'); };
  if (std::ranges::none_of(cards, has_plus)) return values;
  for (Value& value : values) {
    if (value.number() && *value.number() > 0) value = Value::spelled(*value.number(), "+" + value.to_json());
  }
  return values;
}

/// As Moves::single, from the value that a card has.
std::vector<List> ways_from(const Value& now, List values) {
  std::ranges::sort(values, natural_less);
  std::vector<List> ways(2);
  for (const Value& value : values) {
    if (value == now) continue;
    const bool are_numbers = value.number() && now.number();
    (are_numbers ? ways[*value.number() > *now.number() ? 1 : 0] : ways.emplace_back()).push_back(value);
  }
  std::ranges::reverse(ways.front());
  return filtered(ways, [](const List& way) { return !way.empty(); });
}

}  // namespace

AllowedMoves::AllowedMoves(const Project& project) {
  const Deck& deck = project.deck();
  if (deck.tunables.empty()) {
    throw Error(deck.file, "the deck does not say what may be changed",
                "add, for instance, 'tune: [{cards: \"*\", field: cost, values: 1..6}]'");
  }
  for (const auto& [pattern, field, values] : deck.tunables) {
    const std::string name = field.text();
    const CardRefs named = some_cards_named(refs_to(project.all_cards()), pattern.text(), pattern.where());
    const CardRefs cards = filtered(named, [&](const Card* card) { return card->fields.find(name) != nullptr; });
    if (cards.empty())
      throw Error(field.where(), "none of these cards has the field " + quote(name), suggest(name, field_names(named)));
    freedoms_.push_back({name, spelled_like(values, cards, name), cards});
  }
}

Moves AllowedMoves::for_card(const CardRefs& copies, const Card& now) const {
  Moves moves;
  for (const Freedom& freedom : freedoms_) {
    const auto is_free = [&](const Card* card) { return std::ranges::binary_search(freedom.cards, card); };
    if (!std::ranges::all_of(copies, is_free) || !now.fields.find(freedom.field)) continue;
    for (const List& way : ways_from(*now.fields.find(freedom.field), freedom.values)) {
      MoveLine& line = moves.single.emplace_back();
      for (const Value& value : way) {
        const auto edit = [&](const Card* card) { return FieldEdit{card, freedom.field, value}; };
        line.push_back({mapped(copies, edit), line.size() + 1});
      }
    }
  }
  for (std::size_t first = 0; first < moves.single.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      const FieldEdits& one = moves.single[second].front().edits;
      const FieldEdits& other = moves.single[first].front().edits;
      if (one.front().field != other.front().field) moves.paired.push_back({{concatenated(one, other), 2}});
    }
  }
  return moves;
}

}  // namespace deckle
