#include "deck/lock_matcher.hpp"

#include <deque>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace deckle {

LockMatcher::LockMatcher(const Lock& lock) {
  std::map<std::pair<std::string, std::string>, Cards> by_group;
  for (const LockedCard& card : lock.cards) by_group[{card.set, card.group}].push_back(&card);
  by_group_ = std::make_shared<const decltype(by_group)>(std::move(by_group));
}

void LockMatcher::match(const std::vector<PendingCard*>& cards) {
  if (cards.empty()) return;
  const auto group = by_group_->find({cards.front()->card.set, cards.front()->card.group});
  if (group == by_group_->end()) return;
  std::unordered_set<const LockedCard*> taken;
  const auto pair_by = [&](bool source, bool id) {
    const auto key = [&](const auto& card) { return (source ? card.source : "") + (id ? card.id : ""); };
    std::unordered_map<std::string, std::deque<const LockedCard*>> waiting;
    for (const LockedCard* card : group->second) {
      if (!taken.contains(card) && !let_go_.contains(card)) waiting[key(*card)].push_back(card);
    }
    for (PendingCard* pending : cards) {
      const auto found = pending->locked ? waiting.end() : waiting.find(key(pending->card));
      if (found == waiting.end() || found->second.empty()) continue;
      taken.insert(pending->locked = found->second.front());
      found->second.pop_front();
    }
  };
  pair_by(true, true);
  pair_by(true, false);
  pair_by(false, true);

  std::map<std::string, Surplus> by_source;
  for (const LockedCard* card : group->second) {
    (taken.contains(card) ? by_source[card->source].matched : by_source[card->source].dropped).push_back(card);
  }
  for (auto& entry : by_source) {
    if (!entry.second.matched.empty() && !entry.second.dropped.empty()) surplus_.push_back(std::move(entry.second));
  }
}

LockMatcher LockMatcher::varied(Random& random) const {
  LockMatcher next = *this;
  next.salt_ = random.next();
  next.surplus_.clear();
  if (surplus_.empty()) return next;
  for (const Surplus& surplus : surplus_) next.let_go_.insert(surplus.dropped.begin(), surplus.dropped.end());
  const auto& [matched, dropped] = surplus_[random.below(surplus_.size())];
  next.let_go_.erase(dropped[random.below(dropped.size())]);
  next.let_go_.insert(matched[random.below(matched.size())]);
  return next;
}

}  // namespace deckle
