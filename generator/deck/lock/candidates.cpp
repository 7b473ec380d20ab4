#include "deck/lock/candidates.hpp"

#include <algorithm>
#include <set>

#include "deck/lock/pairing.hpp"

namespace deckle {
namespace {

/// The cards that `repeat` surely made. They follow their card but are numbered after all the copies, so the lowest
/// number that stands before a lower one is where they begin.
std::set<const LockedCard*> find_repeats(const Lock& lock) {
  struct Numbers {
    std::size_t lowest_after = SIZE_MAX;
    std::size_t first_repeat = SIZE_MAX;
  };
  std::unordered_map<std::string_view, Numbers> rows;
  for (auto card = lock.cards.rbegin(); card != lock.cards.rend(); ++card) {
    const auto [row, copy] = split_id(card->id);
    Numbers& numbers = rows[row];
    std::size_t& lowest = copy > numbers.lowest_after ? numbers.first_repeat : numbers.lowest_after;
    lowest = std::min(lowest, copy);
  }
  std::set<const LockedCard*> repeats;
  for (const LockedCard& card : lock.cards) {
    if (const auto [row, copy] = split_id(card.id); copy >= rows[row].first_repeat) repeats.insert(&card);
  }
  return repeats;
}

bool differ(const Traits& now, const Traits& before) {
  return std::any_of(now.begin(), now.end(), [&](const Trait& cell) {
    const Trait* old = find_trait(before, cell.name);
    return old && old->value != cell.value;
  });
}

class CandidateFinder {
 public:
  CandidateFinder(const Deck& deck, Tables& tables, const Lock& lock)
      : deck_(deck),
        lock_(lock),
        now_(outline_of(deck, tables)),
        before_(outline_of(lock)),
        pairing_(pair_outlines(now_, before_)),
        repeats_(find_repeats(lock)),
        takers_(before_.rows.size()) {
    for (std::size_t row = 0; row < before_.rows.size(); ++row) kinds_[kind_of(row)].push_back(row);
    for (std::size_t row = 0; row < now_.rows.size(); ++row) {
      if (const auto& was = pairing_.rows[row].was) takers_[*was] = now_.rows[row].group;
    }
  }

  std::map<const Group*, GroupCandidates> run() {
    std::map<const Group*, GroupCandidates> all;
    std::size_t number = 0;
    for (const Set& set : deck_.sets) {
      for (const Group& group : set.groups) {
        all[&group] = rows_of(group, number);
        all[&group].draws = draws_of(deck_.fields_of(set, group), number++);
      }
    }
    return all;
  }

 private:
  using Kind = std::pair<std::size_t, std::string_view>;

  [[nodiscard]] Kind kind_of(std::size_t row) const { return {before_.rows[row].group, before_.rows[row].source}; }

  void add_cards(std::size_t row, const Group& taker, GroupCandidates::Cards& cards) const {
    for (const LockedCard* card : before_.rows[row].cards) {
      if (!taker.repeat || !repeats_.contains(card)) cards.push_back(card);
    }
  }

  GroupCandidates rows_of(const Group& group, std::size_t number) {
    GroupCandidates candidates;
    std::map<Kind, std::size_t> positions;
    for (std::size_t row = now_.groups[number].first; row < now_.groups[number].end; ++row) {
      GroupCandidates::Row& found = candidates.rows.emplace_back();
      const auto& [was, like] = pairing_.rows[row];
      if (!like) continue;
      if (was) add_cards(*was, group, found.own);
      found.is_edited = differ(now_.rows[row].cells, before_.rows[*like].cells);
      const auto [entry, is_new] = positions.try_emplace(kind_of(*like), candidates.kinds.size());
      found.kind = entry->second;
      if (!is_new) continue;
      GroupCandidates::Cards& cards = candidates.kinds.emplace_back();
      for (const std::size_t alike : kinds_.at(entry->first)) {
        // A row that has no partner goes to the first group that has others of its kind.
        takers_[alike] = takers_[alike].value_or(number);
        if (takers_[alike] == number) add_cards(alike, group, cards);
      }
    }
    return candidates;
  }

  [[nodiscard]] DrawNames draws_of(const std::vector<const Field*>& fields, std::size_t number) const {
    const auto& partner = pairing_.groups[number];
    if (!partner) return {};
    const Outline::Group& old = before_.groups[*partner];
    const auto signatures = value_at(lock_.draws, draws_key(old.set, old.name));
    if (signatures) return match_draws(signatures_of(fields), *signatures);
    return guess_draws(fields, now_.groups[number].fields, old.fields);
  }

  const Deck& deck_;
  const Lock& lock_;
  Outline now_;
  Outline before_;
  Pairing pairing_;
  std::set<const LockedCard*> repeats_;
  /// The lock's rows by kind, and for each the group of the deck that may take its cards.
  std::map<Kind, std::vector<std::size_t>> kinds_;
  std::vector<std::optional<std::size_t>> takers_;
};

}  // namespace

std::map<const Group*, GroupCandidates> find_candidates(const Deck& deck, Tables& tables, const Lock& lock) {
  return CandidateFinder(deck, tables, lock).run();
}

}  // namespace deckle
