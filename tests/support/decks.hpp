#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/card.hpp"
#include "deck/deck_file.hpp"

namespace deckle::test {

using Cards = std::vector<Card>;
/// How often each value occurs, by its text.
using Counts = std::map<std::string, int>;

/// All of stage 1 on the text of "deck.yaml": reads it, generates its cards and runs its unstarred checks.
Cards cards_of(const std::string& yaml, const Overrides& overrides = {});
Cards cards_of(const std::string& yaml, int seed);

/// The summary of what is wrong with a deck, or "no error".
std::string deck_error(const std::string& yaml, const Overrides& overrides = {});

/// A deck whose one group, "g", has this content in YAML's flow style.
std::string group(const std::string& content);

/// One field of every card, as text; "-" where a card does not have it.
Names column(const Cards& cards, const std::string& field);
/// Leaves out the cards that do not have the field. A list counts item by item.
Counts tally(const Cards& cards, const std::string& field);
/// The ids, with spaces between them.
std::string ids(const Cards& cards);

}  // namespace deckle::test
