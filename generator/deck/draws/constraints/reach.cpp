#include "deck/draws/constraints/reach.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace deckle {

Reach find_reach(History& history, const std::vector<PendingCard*>& first, NameSet names) {
  Reach reach{std::move(names)};
  const auto add_fields = [&](const NameSet& read) {
    for (const Step& step : history.steps) {
      if (read.contains(step.field->name)) reach.live.insert(step.field->name);
    }
  };
  std::unordered_set<const PendingCard*> cards(first.begin(), first.end());
  std::set<const Ledger*> ledgers;
  for (std::size_t size = 0;
       std::exchange(size, cards.size() + reach.live.size() + reach.affected.size() + ledgers.size()) != size;) {
    const auto is_in = [&](const PendingCard* card) { return cards.contains(card); };
    for (const Step& step : history.steps) {
      const bool is_pooled =
          std::ranges::any_of(step.ledgers, [&](const Ledger* own) { return ledgers.contains(own); });
      const auto has_any = [&](const Batch& batch) { return std::ranges::any_of(batch.cards, is_in); };
      if (!is_pooled && std::ranges::none_of(step.batches, has_any)) continue;
      if (share_a_name(step.reads, reach.affected)) reach.affected.insert(step.field->name);
      if (is_pooled || (step.is_draw() && reach.affected.contains(step.field->name)))
        reach.live.insert(step.field->name);
      if (!reach.is_live(step)) continue;
      if (step.is_draw()) reach.affected.insert(step.field->name);
      add_fields(step.reads);
      ledgers.insert(step.ledgers.begin(), step.ledgers.end());
      for (const Batch& batch : step.batches) {
        if (step.is_draw()) cards.insert(batch.cards.begin(), batch.cards.end());
      }
    }
    reach.rules.clear();
    for (const GroupRule& rule : history.rules) {
      const bool is_reached =
          rule.reads.empty() || share_a_name(rule.reads, reach.live) || share_a_name(rule.reads, reach.affected);
      if (!is_reached || !rule.awaited.empty() || std::ranges::none_of(rule.batch.cards, is_in)) continue;
      reach.rules.push_back(&rule);
      add_fields(rule.reads);
      cards.insert(rule.batch.cards.begin(), rule.batch.cards.end());
    }
  }
  for (CardHistory& card : history.cards) {
    if (cards.contains(card.pending)) reach.cards.push_back(&card);
  }
  return reach;
}

}  // namespace deckle
