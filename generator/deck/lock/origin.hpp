#pragma once

#include <string>
#include <string_view>

#include "core/hash.hpp"

namespace deckle {

/// What a card was called when it was first locked. These names key its random streams, so that it looks the same
/// wherever it moves. Without a lock they are its own.
struct Origin {
  std::string set;
  std::string group;
  /// The id of its row: a card's id without the copy number.
  std::string row;
  std::string id;

  bool operator==(const Origin&) const = default;
};

/// An id in its two parts.
struct IdParts {
  std::string_view row;
  std::size_t copy = 1;
};

IdParts split_id(std::string_view id);

/// The origin of a card that has never moved.
Origin own_origin(const std::string& set, const std::string& group, const std::string& id);

/// Where in the deck file a field is written.
enum class Level { group, set, deck };

/// The root of the random streams of the fields at one level.
inline Hash level_key(Hash deck_key, Level level, const std::string& set, const std::string& group = {}) {
  deck_key.add(set);
  return level == Level::group ? deck_key.add("group").add(group) : deck_key.add(level == Level::set ? "set" : "deck");
}

}  // namespace deckle
