#pragma once

#include <map>
#include <set>

#include "deck/draft.hpp"

namespace deckle {

/// One way of carrying a lock's draws over to a deck that may have been tweaked. Generation tries several.
class Recall {
 public:
  explicit Recall(const Lock& lock);

  /// Pairs one group's drafts with locked cards: by source and id, then by source alone, then by id alone.
  void match(const std::vector<Draft*>& drafts);

  /// Varies the choices that a draw makes around its kept values.
  [[nodiscard]] std::uint64_t salt() const { return salt_; }
  /// Whether the deck has fewer of some card than the lock, so that there is a choice of which to let go.
  [[nodiscard]] bool has_surplus() const { return !surplus_.empty(); }
  /// The next way to try, after this one was run: other random choices, and another card let go.
  [[nodiscard]] Recall varied(Random& random) const;

 private:
  using Cards = std::vector<const LockedCard*>;
  /// Locked cards from the same source, of which some found no draft.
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
