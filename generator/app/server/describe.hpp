#pragma once

#include "app/server/snapshot.hpp"

/// The data that the page reads. Its types are in page/state.js.
namespace deckle {

/// Fills in the deck's description and its faces.
void describe(ShownDeck& deck);
Value describe(const std::vector<Diagnostic>& problems);

/// As the terminal would show it.
std::string text_of(const Error& error);

/// Tells one text of a file from another.
std::string stamp_of(const Source& source);

}  // namespace deckle
