#pragma once

#include "platform/paths.hpp"

/// What a deck may read: all under its root, and the places that its user has trusted it with. A place is a file or a
/// folder, by its real path.
namespace deckle {

/// The deck's own folder, or that folder's parent if it is called `decks` and the parent is not the user's home.
std::filesystem::path root_of(const std::filesystem::path& deck);

/// Whether a deck with this root, if trusted with `place`, may read the file at this real path. A folder comes with the
/// folders in it, unless the root or the user's home is among those: that would give away far more than was asked for.
bool place_covers(const std::filesystem::path& place, const std::filesystem::path& file,
                  const std::filesystem::path& root);

/// The file in the user's settings that lists the deck's places. Empty if the user has no settings folder.
std::filesystem::path trust_record(const std::filesystem::path& deck);

Paths trusted_places(const std::filesystem::path& deck);

/// Adds to those.
void trust_with(const std::filesystem::path& deck, const Paths& places);

void revoke_trust(const std::filesystem::path& deck);

}  // namespace deckle
