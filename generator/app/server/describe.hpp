#pragma once

#include "app/server/snapshot.hpp"

/// The data that the page reads. Its types are in page/state.js.
namespace deckle {

/// Fills in the deck's cards and their faces.
void describe_cards(ShownDeck& deck);

/// Those, and all its description.
void describe(ShownDeck& deck);
Value describe(const std::vector<Diagnostic>& problems);

/// As the terminal would show it.
std::string text_of(const Error& error);

/// For someone who has not seen the files: what is wrong, and on which card.
std::string plain_words(const Diagnostic& problem);

/// Tells one text of a file from another.
std::string stamp_of(const Source& source);

}  // namespace deckle
