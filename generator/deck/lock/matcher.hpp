#pragma once

#include <map>
#include <set>
#include <unordered_set>

#include "deck/draws/fields.hpp"
#include "deck/lock/candidates.hpp"

namespace deckle {

/// One way of carrying a lock's cards over to a deck that may have been edited. Generation tries several.
class LockMatcher {
 public:
  LockMatcher(const Deck& deck, Tables& tables, const Lock& lock, const std::set<const LockedCard*>& pinned);

  /// Gives a row, which is yet to be copied, the row id of its origin.
  void match_row(PendingCard& row) const;
  /// Gives each of one group's pending cards its origin, and the locked card that it was, if any.
  void match(const std::vector<PendingCard*>& cards);
  /// The origin of one more print that `repeat` has made of a pending card.
  Origin match_repeat(const Card& print, const PendingCard& pending);
  /// A deck's draw serves the sets in turn, and each bears on the next. So the sets that the lock knows stay in its
  /// order, and new ones come after them.
  void put_in_turn(std::vector<Batch>& sets) const;

  /// The lock's draws that a group no longer has.
  [[nodiscard]] const Names& lost_draws(const Group& group) const { return known_->groups.at(&group).draws.lost; }

  /// Varies the choices that a draw makes around its kept values.
  [[nodiscard]] std::uint64_t salt() const { return salt_; }
  /// Whether the deck has fewer of some card than the lock, so that there is a choice of which to let go.
  [[nodiscard]] bool has_surplus() const { return !surplus_.empty(); }
  /// The next way to try, after this one was run: other random choices, and another card let go.
  [[nodiscard]] LockMatcher varied(Random& random) const;

 private:
  using Cards = GroupCandidates::Cards;

  /// What all the ways share.
  struct Known {
    std::map<const Group*, GroupCandidates> groups;
    std::unordered_set<std::string> origin_ids;
    std::map<std::string, std::size_t> turns;
    std::set<const LockedCard*> pinned;
  };

  /// Locked cards of one kind, of which some found no match.
  struct Surplus {
    Cards matched;
    Cards dropped;
  };

  /// Null for a row that has nothing in the lock.
  [[nodiscard]] const GroupCandidates::Row* candidates_of(const PendingCard& pending) const;
  void pair_cards(const std::vector<PendingCard*>& cards, const GroupCandidates& group);
  void note_surplus(const Cards& kind, const Group& group);
  [[nodiscard]] Origin origin_for(const Card& card, const LockedCard* locked, const std::string& row) const;
  /// Whether it could be a print that `repeat` made of the card before it in the lock.
  [[nodiscard]] bool echoes(const LockedCard* card) const;

  const Lock* lock_;
  std::shared_ptr<const Known> known_;
  std::unordered_set<const LockedCard*> taken_;
  std::set<const LockedCard*> let_go_;
  /// For each locked card, how far the search for its prints has come.
  std::map<const LockedCard*, const LockedCard*> last_print_;
  std::vector<Surplus> surplus_;
  std::uint64_t salt_ = 0;
};

}  // namespace deckle
