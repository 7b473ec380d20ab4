#pragma once

#include "project/reprint/looks.hpp"

namespace deckle {

/// What turns the printed deck into the present one.
struct Changes {
  struct Print {
    std::string id;
    std::string reason;
    /// The place in `remove` of the card that it replaces.
    std::optional<std::size_t> replaces{};
    bool only_back = false;
  };

  struct Remove {
    LockedCard card;
    std::string reason;

    /// Enough of its fields to find it in the box: the first, and all the short ones.
    [[nodiscard]] std::string description() const;
  };

  std::vector<Print> print;
  std::vector<Remove> remove;
  /// Those that are to be printed, by name. The box is one.
  Names documents;
  /// The deck's font files whose change is among the reasons.
  Names fonts;

  [[nodiscard]] bool empty() const { return print.empty() && remove.empty() && documents.empty(); }
};

/// A deck beside its lock: in the lock's ink, and by default in the sets that were printed.
class ComparedDeck {
 public:
  /// Throws if there is no lock, or a card cannot be laid out.
  explicit ComparedDeck(const Project& project, const Progress& progress = {});

  [[nodiscard]] const LaidOutDeck& laid_out() const { return laid_out_; }
  /// It goes by look, as multisets, so ids and order do not matter.
  [[nodiscard]] const Changes& changes() const { return changes_; }

 private:
  ProjectVariant project_;
  LaidOutDeck laid_out_;
  Changes changes_;
};

/// The same changes, sooner, for one who has all the selected cards and the rules at hand.
Changes changes_since_lock(const LaidOutDeck& laid_out);

/// Those of `cards` that are not on the table yet.
CardRefs changed_among(CardRefs cards, const Changes& changes);

}  // namespace deckle
