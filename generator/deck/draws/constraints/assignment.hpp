#pragma once

#include <unordered_map>

#include "deck/draws/constraints/puzzle.hpp"

namespace deckle::puzzle {

/// Which rules are in force.
using RuleSet = std::vector<bool>;

/// Remembers verdicts, since a search meets the same card again and again.
class Judge {
 public:
  explicit Judge(const Puzzle& puzzle) : puzzle_(puzzle) {}

  const Verdict& verdict(std::size_t card, const Hands& hands);
  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  /// All the work so far. It stands in for a clock, so that every machine gives up at the same point.
  [[nodiscard]] std::int64_t effort() const { return effort_; }
  void spend(std::int64_t effort) { effort_ += effort; }

 private:
  const Puzzle& puzzle_;
  std::unordered_map<std::uint64_t, Verdict> shared_;
  std::unordered_map<std::uint64_t, Verdict> personal_;
  std::int64_t effort_ = 0;
};

/// Hands for every card, with a running count of how far they are from keeping the rules.
class Assignment {
 public:
  /// Begins with the puzzle's start.
  Assignment(Judge& judge, RuleSet in_force);

  [[nodiscard]] Judge& judge() const { return judge_; }
  [[nodiscard]] const Puzzle& puzzle() const { return judge_.puzzle(); }
  [[nodiscard]] const std::vector<Hands>& all_hands() const { return hands_; }
  /// 0 if all rules hold.
  [[nodiscard]] std::int64_t faults() const { return faults_; }
  /// Of the cards that differ from the lock.
  [[nodiscard]] std::int64_t price() const { return price_; }
  [[nodiscard]] bool is_changed(std::size_t card) const;
  /// Whether changing this card might repair a fault.
  [[nodiscard]] bool is_suspect(std::size_t card) const;

  void set(std::size_t card, const Hands& hands);

  /// Counts hands in, or with -1 out. With these, a search can build a deck up card by card.
  void count(std::size_t card, const Hands& hands, const Verdict& verdict, std::int64_t change);
  void count_all_out();
  /// Whether the cards that are counted in have a fault that no others can repair.
  [[nodiscard]] bool is_dead_end() const;

 private:
  /// How many picks are beyond the quotas of one window, and how many are missing.
  struct Misfit {
    std::int64_t over = 0;
    std::int64_t under = 0;
  };
  struct Counts {
    std::vector<std::int64_t> of_option;
    std::vector<Misfit> misfits;
    /// Picks of the cards that are counted out.
    std::int64_t to_come = 0;
    std::size_t best_window = 0;
    std::int64_t faults = 0;
  };
  struct Tokens {
    struct Times {
      std::int64_t now = 0;
      std::int64_t allowed = 0;
    };
    std::unordered_map<std::uint64_t, Times> times;
    /// Each less what is allowed.
    std::int64_t repeats = 0;
    std::int64_t pairs = 0;
    std::int64_t faults = 0;
  };

  void count_option(std::size_t account, std::size_t option, std::int64_t change);
  void count_token(const Token& token, std::int64_t change);

  Judge& judge_;
  RuleSet in_force_;
  std::vector<Hands> hands_;
  std::vector<const Verdict*> verdicts_;
  std::vector<Counts> counts_;
  /// By rule.
  std::vector<Tokens> tokens_;
  std::int64_t faults_ = 0;
  std::int64_t price_ = 0;
};

}  // namespace deckle::puzzle
