#include "deck/lock/lost_draws.hpp"

#include <fmt/format.h>

namespace deckle {

void note_lost_draws(const Deck& deck, const std::deque<PendingCard>& cards, const LockMatcher& matcher,
                     Diagnostics& notes) {
  struct Tally {
    const Field* field = nullptr;
    std::size_t printed = 0;
    std::size_t lost = 0;
  };
  std::map<const Group*, std::vector<const PendingCard*>> printed;
  for (const PendingCard& card : cards) {
    if (card.was_printed()) printed[card.group].push_back(&card);
  }
  std::vector<Tally> tallies;
  Map gone;
  for (const Set& set : deck.sets) {
    for (const Group& group : set.groups) {
      if (!printed.contains(&group)) continue;
      for (const std::string& name : matcher.lost_draws(group)) gone.set(quote(name), {});
      for (const Field* field : filtered(deck.fields_of(set, group), std::mem_fn(&Field::is_draw))) {
        Tally* known = find_by(tallies, field, &Tally::field);
        Tally& tally = known ? *known : tallies.emplace_back(Tally{field});
        for (const PendingCard* card : printed[&group]) {
          tally.printed += card->has_drawn(field->name) ? 1U : 0U;
          tally.lost += card->has_lost(field->name) ? 1U : 0U;
        }
      }
    }
  }
  const char* hint = "'deckle diff' lists what that costs; to keep the printed cards, take the edit back";
  for (const auto& [field, all, lost] : tallies) {
    if (lost == 0) continue;
    notes.add({field->where,
               fmt::format("the lock's draw {} could not be kept on {} of {}, which drew again", quote(field->name),
                           with_commas(lost), counted(all, "printed card")),
               hint, Severity::note});
  }
  if (gone.empty()) return;
  notes.add(
      {deck.file,
       fmt::format("the deck no longer draws {}, so what the lock drew there is lost", enumerate(gone.names(), "or")),
       hint, Severity::note});
}

}  // namespace deckle
