#pragma once

#include <map>

#include "deck/deck.hpp"

namespace deckle {

/// The file of each document, by its name, unless only layout can tell.
std::map<std::string, std::filesystem::path> document_files(const Deck& deck);

/// rules.de.md, for rules.md.
std::filesystem::path translated_file(std::filesystem::path rules, const std::string& tag);

}  // namespace deckle
