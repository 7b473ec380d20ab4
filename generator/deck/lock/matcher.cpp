#include "deck/lock/matcher.hpp"

#include <fmt/format.h>

namespace deckle {

LockMatcher::LockMatcher(const Deck& deck, Tables& tables, const Lock& lock, const std::set<const LockedCard*>& pinned)
    : lock_(&lock) {
  Known known{find_candidates(deck, tables, lock), {}, {}, pinned};
  // A print that `repeat` made has the draws of the card before it.
  for (const LockedCard* card : pinned) {
    while (echoes(card) && known.pinned.insert(card - 1).second) --card;
  }
  for (const LockedCard& card : lock.cards) {
    known.origin_ids.insert(first_id(card));
    known.turns.try_emplace(card.set, known.turns.size());
  }
  known_ = std::make_shared<const Known>(std::move(known));
}

const GroupCandidates::Row* LockMatcher::candidates_of(const PendingCard& pending) const {
  const auto& rows = known_->groups.at(pending.group).rows;
  return pending.row < rows.size() && rows[pending.row].kind ? &rows[pending.row] : nullptr;
}

void LockMatcher::match_row(PendingCard& row) const {
  const GroupCandidates::Row* candidates = candidates_of(row);
  if (candidates && !candidates->own.empty()) row.origin.row = origin_of(*candidates->own.front()).row;
}

void LockMatcher::match(const std::vector<PendingCard*>& cards) {
  if (cards.empty()) return;
  const GroupCandidates& group = known_->groups.at(cards.front()->group);
  pair_cards(cards, group);
  for (PendingCard* pending : cards) {
    pending->origin = origin_for(pending->card, pending->locked, pending->origin.row);
    pending->old_names = &group.draws.old_names;
    pending->is_pinned = known_->pinned.contains(pending->locked);
    pending->edited = pending->locked && candidates_of(*pending)->is_edited;
  }
  for (const Cards& kind : group.kinds) note_surplus(kind, *cards.front()->group);
}

void LockMatcher::pair_cards(const std::vector<PendingCard*>& cards, const GroupCandidates& group) {
  // Each open card takes the first free one of its row, or of its kind, whose id agrees with its own on `part`.
  const auto pair_by = [&](bool own_row, const auto& part) {
    std::map<const Cards*, std::multimap<decltype(part("")), const LockedCard*>> waiting;
    for (PendingCard* pending : cards) {
      const GroupCandidates::Row* row = pending->locked ? nullptr : candidates_of(*pending);
      if (!row) continue;
      const Cards& choice = own_row ? row->own : group.kinds[row->kind.value_or(0)];
      const auto [entry, is_new] = waiting.try_emplace(&choice);
      auto& free = entry->second;
      for (std::size_t next = 0; is_new && next < choice.size(); ++next) {
        if (!taken_.contains(choice[next]) && !let_go_.contains(choice[next]))
          free.emplace(part(choice[next]->id), choice[next]);
      }
      const auto wanted = part(pending->card.id);
      const auto found = free.lower_bound(wanted);
      if (found == free.end() || found->first != wanted) continue;
      taken_.insert(pending->locked = found->second);
      free.erase(found);
    }
  };
  const auto nothing = [](std::string_view) { return 0; };
  pair_by(false, key_of);
  pair_by(true, [](std::string_view id) { return split_id(id).copy; });
  pair_by(true, nothing);
  pair_by(false, nothing);
}

void LockMatcher::note_surplus(const Cards& kind, const Group& group) {
  Surplus surplus;
  for (const LockedCard* card : kind) {
    // A pinned card neither gives up its id, nor takes another.
    if ((group.repeat && echoes(card)) || known_->pinned.contains(card)) continue;
    (taken_.contains(card) ? surplus.matched : surplus.dropped).push_back(card);
  }
  if (!surplus.matched.empty() && !surplus.dropped.empty()) surplus_.push_back(std::move(surplus));
}

Origin LockMatcher::origin_for(const Card& card, const LockedCard* locked, const std::string& row) const {
  Origin origin = locked ? origin_of(*locked) : Origin{card.set, card.group, "", card.id};
  origin.row = row;
  // A new card may stand where an old one began, and must not get its random numbers. No id has a '~'.
  for (int number = 2; !locked && known_->origin_ids.contains(origin.id); ++number) {
    origin.id = fmt::format("{}~{}", card.id, number);
  }
  return origin;
}

bool LockMatcher::echoes(const LockedCard* card) const {
  if (card == lock_->cards.data() || card == lock_->cards.data() + lock_->cards.size()) return false;
  const LockedCard* before = card - 1;
  return split_id(before->id).row == split_id(card->id).row && Value(before->fields) == Value(card->fields);
}

Origin LockMatcher::match_repeat(const Card& print, const PendingCard& pending) {
  const LockedCard*& last = last_print_.try_emplace(pending.locked, pending.locked).first->second;
  while (last && echoes(last + 1)) {
    if (taken_.insert(++last).second) return origin_for(print, last, pending.origin.row);
  }
  return origin_for(print, nullptr, pending.origin.row);
}

void LockMatcher::put_in_turn(std::vector<Batch>& sets) const {
  const auto& turns = known_->turns;
  std::multimap<std::size_t, Batch> in_turn;
  for (const Batch& set : sets) {
    if (set.cards.empty()) continue;
    auto turn = turns.find(set.cards.front()->card.set);
    for (auto card = set.cards.begin(); turn == turns.end() && card != set.cards.end(); ++card) {
      if ((*card)->locked) turn = turns.find((*card)->locked->set);
    }
    in_turn.emplace(turn == turns.end() ? turns.size() : turn->second, set);
  }
  auto next = in_turn.begin();
  for (Batch& set : sets) {
    if (!set.cards.empty()) set = std::move(next++->second);
  }
}

LockMatcher LockMatcher::varied(Random& random) const {
  LockMatcher next = *this;
  next.salt_ = random.next();
  next.taken_.clear();
  next.last_print_.clear();
  next.surplus_.clear();
  if (surplus_.empty()) return next;
  for (const LockedCard* card : known_->pinned) {
    if (!taken_.contains(card)) next.let_go_.insert(card);
  }

  for (const Surplus& surplus : surplus_) next.let_go_.insert(surplus.dropped.begin(), surplus.dropped.end());
  const auto& [matched, dropped] = surplus_[random.below(surplus_.size())];
  next.let_go_.erase(dropped[random.below(dropped.size())]);
  next.let_go_.insert(matched[random.below(matched.size())]);
  return next;
}

}  // namespace deckle
