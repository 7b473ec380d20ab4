#pragma once

#include <atomic>

#include "playtest/game.hpp"

namespace deckle {

/// Which cards are copies of each other: those of one group that have the same fields.
struct Copies {
  explicit Copies(const CardRefs& all);

  CardRefs cards;
  /// For each card, the place of its first copy.
  std::vector<std::size_t> first;
};

/// For each card that only ever goes to one player together with certain others: a number for that deck.
using Decks = std::vector<std::optional<std::size_t>>;

/// Cards that may stand in for each other.
struct Pool {
  std::vector<std::size_t> cards{};
  /// The first copy of each, in rising order.
  std::vector<std::size_t> kinds{};

  /// Any of the kinds but this one.
  [[nodiscard]] std::size_t other_than(std::size_t kind, Random& random) const;
};

/// The same game twice, with another option at one decision.
struct Fork {
  struct Branch {
    /// The first copy of the card that the option stands for.
    std::optional<std::size_t> kind;
    /// How often the seat played that kind here, and in the other branch.
    double plays = 0;
    double plays_otherwise = 0;
  };

  std::array<Branch, 2> branches;
  /// Of the first over the second.
  double gain = 0;
};

/// A game again, with another card in one's place.
struct Exchange {
  enum class Result : std::uint8_t { ownerless, owned, played_twice, went_elsewhere, failed };

  Result result = Result::failed;
  /// Of the card over the other, for the seat that was first to play either.
  double gain = 0;
};

/// Plays games again with the same luck and one thing changed. Thread-safe.
///
/// Whose win counts is always settled before the two games differ. So it cannot depend on who is winning.
class Laboratory {
 public:
  Laboratory(const Game& game, const Setup& setup, const Games& games, const Copies& copies)
      : game_(game), setup_(setup), games_(games), copies_(copies), figures_(game.figures()) {}

  /// Takes two of the decision's options at random. Nothing if the script fails.
  std::optional<Fork> fork(const Match& match, std::size_t decision, Random& random, std::size_t worker) const;
  /// Makes all the replacements in one game, and gives what came of each. A card's deck, where it has one, tells whose
  /// it is even if it is never played.
  [[nodiscard]] std::vector<Exchange> exchange(const Match& match, const std::vector<Replacement>& replacements,
                                               const Decks& decks, std::size_t worker) const;
  /// Once a changed game has passed a limit, no more are played, since each would take seconds.
  [[nodiscard]] bool has_given_up() const { return has_given_up_; }

 private:
  /// Whether it came to its end.
  bool finish(Match& changed, std::size_t worker) const;

  const Game& game_;
  const Setup& setup_;
  const Games& games_;
  const Copies& copies_;
  std::vector<Figure> figures_;
  mutable std::atomic<bool> has_given_up_ = false;
};

}  // namespace deckle
