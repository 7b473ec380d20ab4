#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/value.hpp"

namespace deckle {

/// A card as a message names it.
struct CardLabel {
  std::string id{};
  /// What helps to find it, such as " (cards.csv row 7)".
  std::string detail{};

  [[nodiscard]] std::string text() const { return id + detail; }
  bool operator==(const CardLabel&) const = default;
};

/// One physical card as plain data: what stage 1 makes and stage 2 draws.
struct Card {
  /// `set/group/key`. Unique in its deck, and a safe file name once the slashes are replaced.
  std::string id;
  std::string set;
  std::string group;
  /// Which copy of its row or combination this is, from 1.
  std::size_t copy = 1;
  Map fields;
  /// "cards.csv row 7", for a card that comes from a row; for messages only.
  std::string row;
  /// A hash of the row or combination as its source gave it, which a lock knows the card by.
  std::string source{};
  /// The columns of its table that hold nothing but 0 and 1, or y and n. Null if there are none.
  std::shared_ptr<const Names> yes_no_fields{};
  /// Which row of its file, or which entry of its list, it comes from. From 1; 0 if from neither.
  std::size_t record = 0;

  /// Its `name` or else its `title`, if it has one.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] CardLabel label() const { return {id, row.empty() ? "" : " (" + row + ")"}; }
};

using CardRefs = std::vector<const Card*>;

/// The last part of an id, which stays when its set or group is renamed.
std::string_view key_of(std::string_view id);
/// The rest: `set/group`.
std::string_view without_key(std::string_view id);
/// What may name a card: its id, `group/key` and the key.
std::array<std::string_view, 3> endings_of(std::string_view id);

/// The id with its slashes replaced.
std::string file_stem(const Card& card);

/// Every field that any of the cards has, in the order first seen.
Names field_names(const CardRefs& cards);

}  // namespace deckle
