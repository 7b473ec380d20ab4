#pragma once

#include "project/project.hpp"

/// Whether a translated rulebook has kept up with the deck's own. Only the lock knows which was written last.
namespace deckle {

/// For a new lock. A translation that has not changed keeps the text that it was made from.
std::map<std::string, LockedTranslation> translations_to_lock(const Project& project);

/// A warning for each document that has stayed as it was in one of these languages, while the deck's own has changed.
std::vector<Diagnostic> translations_behind(const Project& project, const Names& tags);

}  // namespace deckle
