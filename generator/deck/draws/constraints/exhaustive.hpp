#pragma once

#include "deck/draws/constraints/assignment.hpp"

namespace deckle::puzzle {

/// Lists all that each card could hold. From that it proves a puzzle impossible by counting or, if it is small, tries
/// every deck.
class Exhaustive {
 public:
  explicit Exhaustive(Judge& judge);

  /// Has neither if the puzzle is too large to tell.
  struct Result {
    bool is_impossible = false;
    std::vector<Hands> solution{};
    std::optional<Shortage> shortage{};
  };
  Result run(const RuleSet& in_force);

  /// False if a card might take part in other draws, or take other numbers, than it does at the start.
  [[nodiscard]] bool saw_every_card() const { return all_fit_; }

 private:
  struct Choice {
    Hands hands;
    const Verdict* verdict;
  };
  /// Cards that have the same choices.
  struct Peers {
    std::vector<std::size_t> cards;
    std::vector<Choice> choices;
    /// Those that break no rule in force.
    std::vector<const Choice*> allowed{};
  };

  bool list_choices(std::size_t card, std::int64_t end, Peers& peers);
  [[nodiscard]] std::optional<Shortage> shortage_of(std::size_t rule) const;
  [[nodiscard]] bool cannot_fill(std::size_t account) const;
  bool place(Assignment& assignment, std::size_t group, std::size_t member, std::size_t first_choice);

  Judge& judge_;
  /// Empty if there was too much to list.
  std::vector<Peers> peers_;
  bool all_fit_ = true;
  std::int64_t steps_left_ = 0;
  std::vector<Hands> solution_;
};

}  // namespace deckle::puzzle
