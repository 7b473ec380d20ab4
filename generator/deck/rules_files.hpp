#pragma once

#include "deck/deck.hpp"

namespace deckle {

/// The file that `rules` names, unless it has none, or only layout can tell.
std::optional<std::filesystem::path> rules_file(const Deck& deck);

/// rules.de.md, for rules.md.
std::filesystem::path translated_file(std::filesystem::path rules, const std::string& tag);

}  // namespace deckle
