#pragma once

#include <unordered_map>

#include "deck/draws/constraints/draw_repair.hpp"
#include "deck/draws/constraints/reach.hpp"
#include "deck/draws/constraints/rule_list.hpp"

namespace deckle {

/// Equal for cards that agree on these fields, as `unique` sees it: the order of a list does not count, unless the
/// field is one of the `rings`.
std::uint64_t key_for_unique(const Card& card, const NameSet& fields, const NameSet& rings);

/// Runs a card's fields again with other hands, to see what card they make and which rules it breaks.
class CardRerunner {
 public:
  /// A card as some hands make it.
  struct Trial {
    Card card;
    puzzle::Verdict verdict{};
    /// One for each entry of the card's history.
    std::vector<std::optional<Value>> values{};
  };

  /// Cards go by their numbers in `reach`, which are also those in `posed`.
  CardRerunner(const RepairContext& context, const Reach& reach, const puzzle::Puzzle& posed, RuleList& rules)
      : finder_(context.finder),
        root_(context.lua, context.deck.globals, {}),
        reach_(reach),
        puzzle_(posed),
        rules_(rules) {}

  /// Of the fields that are not drawn, only `names` are worked out afresh. Throws if an expression fails.
  Trial run(std::size_t number, const puzzle::Hands& hands, const NameSet& names);
  /// For the search, to which hands that make an expression fail simply do not fit.
  puzzle::Verdict judge(std::size_t card, const puzzle::Hands& hands);
  /// Lets the results of a requirement be remembered, since of all the hands it reads only those of these draws.
  void set_draws_read(std::size_t rule, std::set<std::size_t> draws) { draws_read_.emplace(rule, std::move(draws)); }

 private:
  using Entry = CardHistory::Entry;

  template <typename Use>
  auto evaluate(Trial& trial, const Hash& key, Use use);
  [[nodiscard]] std::optional<std::uint64_t> key_of_test(std::size_t rule, std::size_t card,
                                                         const puzzle::Hands& hands) const;
  bool passes(const GroupRule& rule, std::size_t card, const puzzle::Hands& hands, Trial& trial);
  bool takes_part(Trial& trial, const PendingCard& pending, const Entry& entry);
  std::optional<Value> draw_again(Trial& trial, const PendingCard& pending, const Entry& entry,
                                  const std::optional<Hand>& hand, bool as_before);
  void vary(Trial& trial, const Step& step, std::size_t option);
  Value find_again(Trial& trial, const PendingCard& pending, const Entry& entry, std::size_t stream);

  Finder& finder_;
  RootScope root_;
  const Reach& reach_;
  const puzzle::Puzzle& puzzle_;
  RuleList& rules_;
  /// By rule. One that reads a field that is worked out or found is left out.
  std::map<std::size_t, std::set<std::size_t>> draws_read_;
  /// Of requirements, by `key_of_test`. Each reads less than a whole card, and so meets the same more often.
  std::unordered_map<std::uint64_t, bool> results_;
};

}  // namespace deckle
