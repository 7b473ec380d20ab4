#include "project/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

Hint hint_for_card(const Project& project, const std::string& pattern) {
  for (const Card& card : project.all_cards()) {
    if (matches_glob(pattern, card.id)) return {"its set is not selected; add ", Choice::sets, " " + card.set};
  }
  const Names ids = mapped(project.cards(), &Card::id);
  if (nearest(pattern, ids)) return suggest(pattern, ids);
  return ids.empty() ? "the deck has no cards"
                     : fmt::format("ids look like {}; 'deckle cards' lists them", ids.front());
}

}  // namespace

Names printed_sets(const Deck& deck, const Lock& lock, const Generated& generated) {
  Names sets;
  for (const Set& set : deck.sets) {
    const bool is_new = !find_by(lock.cards, set.name, &LockedCard::set);
    const auto printed = is_new ? came_from_printed_sets(set.name, generated.cards, generated.origins, lock) : false;
    if (has(lock.sets, set.name) || printed.value_or(!set.optional)) sets.push_back(set.name);
  }
  return sets;
}

const Card& find_card(const Project& project, const std::string& name) {
  if (const auto position = parse_number(name)) {
    if (*position < 1 || *position > static_cast<double>(project.cards().size()) ||
        *position != std::floor(*position)) {
      throw Error(project.deck().file, fmt::format("there is no card at position {}", name),
                  fmt::format("the deck has {}, counted from 1", counted(project.cards().size(), "card")));
    }
    return *project.cards()[static_cast<std::size_t>(*position) - 1];
  }
  if (const auto* card = find_by(project.cards(), name, &Card::id)) return **card;
  throw Error(project.deck().file, "there is no card " + quote(name), hint_for_card(project, name));
}

CardRefs matching_cards(const Project& project, const Names& patterns) {
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(project.cards(), [&](const Card* card) { return matches_glob(pattern, card->id); }))
      continue;
    throw Error(project.deck().file, "no card's id matches " + quote(pattern), hint_for_card(project, pattern));
  }
  return filtered(project.cards(), [&](const Card* card) {
    const auto matches = [&](const std::string& pattern) { return matches_glob(pattern, card->id); };
    return patterns.empty() || std::ranges::any_of(patterns, matches);
  });
}

}  // namespace deckle
