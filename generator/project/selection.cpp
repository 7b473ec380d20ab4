#include "project/selection.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "deck/card_ids.hpp"

namespace deckle {
namespace {

/// Runs `find` on the selected cards. If only another set has what it looks for, its Error says so.
template <typename Find>
decltype(auto) among_selected(const Project& project, const std::string& pattern, const Find& find) {
  const Location& where = project.deck().file;
  try {
    return find(project.cards(), pattern, where);
  } catch (const Error& error) {
    const CardRefs found = cards_named(project.cards(), pattern, where).empty()
                               ? cards_named(refs_to(project.all_cards()), pattern, where)
                               : CardRefs();
    if (found.empty()) throw;
    throw error.amended([&](Diagnostic& problem) {
      problem.hint = {"its set is not selected; add ", Choice::sets, " " + found.front()->set};
    });
  }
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

const Card& find_card(const Project& project, std::string_view name) {
  if (const auto position = parse_number(name)) {
    if (*position < 1 || *position > static_cast<double>(project.cards().size()) ||
        *position != std::floor(*position)) {
      throw Error(project.deck().file, fmt::format("there is no card at position {}", name),
                  fmt::format("the deck has {}, counted from 1", counted(project.cards().size(), "card")));
    }
    return *project.cards()[static_cast<std::size_t>(*position) - 1];
  }
  return among_selected(project, std::string(name), card_named);
}

CardRefs matching_cards(const Project& project, const Names& patterns) {
  std::set<const Card*> named;
  for (const std::string& pattern : patterns) {
    for (const Card* card : among_selected(project, pattern, some_cards_named)) named.insert(card);
  }
  return patterns.empty() ? project.cards() : CardRefs(named.begin(), named.end());
}

}  // namespace deckle
