#pragma once

#include <unordered_map>

#include "deck/draws/constraints/draw_repair.hpp"

namespace deckle {

/// Holds a deck to the rules that no one draw can keep by itself: `require`, a group's `unique`, pools, and a `pick`
/// that has met a dead end. Fields run as they would without it. As soon as all that a rule reads is there, it repairs
/// the draws, so later fields see the final values. Its methods throw an Error if the rules collide.
class ConstraintKeeper {
 public:
  explicit ConstraintKeeper(const RepairContext& context);

  /// Call once the group has its cards, before its fields run.
  void add_group(const Set& set, const Group& group, const Batch& batch);
  /// Gives a field its values, as apply_field does. A default leaves out the cards that have the field.
  void run_field(const Field& field, const std::vector<Batch>& batches, bool is_default, DrawTotals& totals);
  /// Call after the last field.
  void finish();

  /// Puts a pick into its pool, whose picks so far it adds to the penalties.
  void join_pool(const Field& field, const std::string& name, const Numbering& options, PickProblem& problem);

 private:
  struct Pool {
    /// The latest. Picks in a row that have the same options, margin and penalties share one.
    Ledger* ledger = nullptr;
    /// By the option's JSON.
    std::map<std::string, std::int64_t> penalties;
  };

  [[nodiscard]] NameSet names_read(const std::vector<const Expr*>& exprs) const;
  [[nodiscard]] NameSet names_read(const Field& field, const DrawTerms& terms) const;
  CardHistory& history_of(PendingCard& card);
  void add_ledgers(Step& step);
  void enforce(const GroupRule& rule);
  void balance(Ledger& ledger);

  RepairContext context_;
  /// Most decks have no such rule, and need no history.
  bool records_all_ = false;
  NameSet field_names_;
  NameSet script_words_;
  History history_;
  std::unordered_map<const PendingCard*, CardHistory*> histories_;
  std::map<std::string, Pool> pools_;
};

}  // namespace deckle
