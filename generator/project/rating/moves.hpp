#pragma once

#include "project/rating/edited_deck.hpp"

namespace deckle {

/// One change to a card and its copies.
struct Move {
  FieldEdits edits{};
  /// How many of the allowed values it passes.
  std::size_t steps = 0;
};

/// Each goes further the same way than the one before.
using MoveLine = std::vector<Move>;

struct Moves {
  /// Of one field: for numbers, a line up and a line down; for anything else, one for each value.
  std::vector<MoveLine> single;
  /// One step on each of two fields, which may keep a budget that either alone would break.
  std::vector<MoveLine> paired;
};

/// What a deck's `tune:` allows.
class AllowedMoves {
 public:
  /// Throws if it has none, or names a card or a field that is not there.
  explicit AllowedMoves(const Project& project);

  /// `now` is the first of the copies, with the edits so far.
  [[nodiscard]] Moves for_card(const CardRefs& copies, const Card& now) const;

 private:
  struct Freedom {
    std::string field;
    List values;
    /// In the deck's order.
    CardRefs cards;
  };

  std::vector<Freedom> freedoms_;
};

}  // namespace deckle
