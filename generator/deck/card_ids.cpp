#include "deck/card_ids.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

bool has_wildcard(std::string_view pattern) { return pattern.find_first_of("*?") != nowhere; }

std::string hint_for_id(const CardRefs& cards, const std::string& typed) {
  if (cards.empty()) return "the deck has no cards";
  return suggest_or(typed, mapped(cards, &Card::id),
                    fmt::format("ids look like {}; 'deckle cards' lists them", cards.front()->id));
}

}  // namespace

CardRefs cards_named(const CardRefs& cards, const std::string& pattern, const Location& where) {
  const bool is_plain = !has_wildcard(pattern);
  CardRefs found = filtered(
      cards, [&](const Card* card) { return is_plain ? card->id == pattern : matches_glob(pattern, card->id); });
  if (!found.empty()) return found;
  const std::string ending = "*/" + pattern;
  found = filtered(cards, [&](const Card* card) { return matches_glob(ending, card->id); });
  if (found.size() < 2 || !is_plain) return found;
  throw Error(where, fmt::format("{} could be {}", quote(pattern), enumerate(mapped(found, &Card::id), "or")),
              fmt::format("write more of the id; or, for all of them, {}", quote(ending)));
}

CardRefs some_cards_named(const CardRefs& cards, const std::string& pattern, const Location& where) {
  CardRefs found = cards_named(cards, pattern, where);
  if (found.empty()) throw Error(where, "no card's id matches " + quote(pattern), hint_for_id(cards, pattern));
  return found;
}

const Card& card_named(const CardRefs& cards, const std::string& id, const Location& where) {
  const CardRefs found = has_wildcard(id) ? CardRefs() : cards_named(cards, id, where);
  if (found.empty()) throw Error(where, "there is no card " + quote(id), hint_for_id(cards, id));
  return *found.front();
}

CardRefs refs_to(const std::vector<Card>& cards) {
  return mapped(cards, [](const Card& card) { return &card; });
}

}  // namespace deckle
