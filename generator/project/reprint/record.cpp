#include "project/reprint/record.hpp"

#include <algorithm>

#include "project/reprint/inputs.hpp"

namespace deckle {

Lock make_lock(const LaidOutDeck& laid_out) {
  const Project& project = laid_out.project();
  const Deck& deck = project.deck();
  Lock lock{deck.seed, deck.written_seed, project.sets(), project.print().ink, {}, {}};
  Inputs inputs(deck);
  for (const Card& card : project.all_cards()) {
    LockedCard& locked =
        lock.cards.emplace_back(LockedCard{card.id, card.set, card.group, card.source, "", "", card.fields});
    const Origin& origin = project.origin_of(card);
    if (origin != own_origin(card.set, card.group, card.id)) locked.origin = origin;
    if (!project.has_selected(card.set)) continue;
    const Faces& own = laid_out.faces()[project.position_of(card) - 1];
    locked.front = look_of(own.front);
    locked.back = look_of(own.back);
    inputs.of(own.front);
    inputs.of(own.back);
  }
  const auto turn = [&](const LockedCard& card) { return std::ranges::find(project.turns(), card.set); };
  if (!std::ranges::is_sorted(lock.cards, {}, turn)) std::ranges::stable_sort(lock.cards, {}, turn);
  for (const auto& [name, hash] : inputs.hashes()) lock.inputs.set(name, Value(hash));
  lock.language = project.translation().tag;
  if (project.whole_lock()) lock.keep_languages_of(*project.whole_lock());
  return lock;
}

}  // namespace deckle
