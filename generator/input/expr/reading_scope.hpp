#pragma once

#include <set>

#include "input/expr/scope.hpp"

namespace deckle {

/// What some expressions asked of a card by name. A loop over all of `card` asks for nothing, since it may pass most
/// fields over.
struct CardReads {
  /// Among the card's own.
  std::set<const Value*> fields;
  /// `deckle.id`.
  bool id = false;
  /// `deckle.version`.
  bool version = false;
  /// What was asked for that is no field: params, tables, and the names of the script and of Lua.
  std::set<std::string, std::less<>> others;
  /// Something was asked for that tells it from cards of its group with the same `fields`.
  bool is_its_own = false;
};

/// Stands just inside a card's scope, and notes what is read of that card. Only a thread's latest one hears from Lua.
class ReadingScope final : public Scope {
 public:
  ReadingScope(const CardScope& parent, const Card& card, CardReads& reads);
  ~ReadingScope() override;

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override;

  /// Tells this thread's scope, if it has one, that Lua took an entry from a map, as in `card.name`.
  static void note_entry(const Map& map, std::string_view name, const Value& entry);
  /// Likewise, that a whole map was used.
  static void note_whole(const Value& value);

 private:
  const Card& card_;
  CardReads& reads_;
  const ReadingScope* earlier_;
  /// `card` and `typed`. They are kept so that their maps are known again, under whatever name they are handed on.
  mutable Map wholes_;
};

}  // namespace deckle
