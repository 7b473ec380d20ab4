#pragma once

#include <map>
#include <set>

#include "deck/pending_card.hpp"

namespace deckle {

/// One way of carrying a lock's draws over to a deck that may have been tweaked. Generation tries several.
class LockMatcher {
 public:
  explicit LockMatcher(const Lock& lock);

  /// Pairs one group's pending cards with locked cards: by source and id, then by source alone, then by id alone.
  void match(const std::vector<PendingCard*>& cards);

  /// Varies the choices that a draw makes around its kept values.
  [[nodiscard]] std::uint64_t salt() const { return salt_; }
  /// Whether the deck has fewer of some card than the lock, so that there is a choice of which to let go.
  [[nodiscard]] bool has_surplus() const { return !surplus_.empty(); }
  /// The next way to try, after this one was run: other random choices, and another card let go.
  [[nodiscard]] LockMatcher varied(Random& random) const;

 private:
  using Cards = std::vector<const LockedCard*>;
  /// Locked cards from the same source, of which some found no match.
  struct Surplus {
    Cards matched;
    Cards dropped;
  };

  std::shared_ptr<const std::map<std::pair<std::string, std::string>, Cards>> by_group_;
  std::set<const LockedCard*> let_go_;
  std::vector<Surplus> surplus_;
  std::uint64_t salt_ = 0;
};

}  // namespace deckle
