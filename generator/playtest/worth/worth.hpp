#pragma once

#include "playtest/estimate.hpp"
#include "playtest/worth/contrasts.hpp"
#include "playtest/worth/design.hpp"

namespace deckle {

/// How much a card changes its player's chance of winning, against the mean of those that it was compared with.
struct Worth {
  Standing standing{};
  /// Why it is not known. Empty if it is.
  std::string_view obstacle{};
  /// Whether it is measured at choices, and not by exchange.
  bool is_chosen = false;

  /// Its interval allows for `among` cards being judged at once.
  [[nodiscard]] Estimate estimate(std::size_t among = 1) const;
};

/// Measures worth on the games of a run. It costs about one and a half further games for each.
class Experiments {
 public:
  /// Plays a few of the games, to find out what is fair. With a `focus`, exchanges are all about that card.
  Experiments(const Game& game, const Setup& setup, const Games& games, const Copies& copies,
              std::optional<std::size_t> focus, const Progress& progress);

  [[nodiscard]] bool needs_decisions() const { return !design_.questions.empty(); }
  /// On a game that has been played. Thread-safe.
  [[nodiscard]] std::vector<Contrast> run(const Match& match, std::size_t worker) const;
  void add(std::size_t game, const Contrast& contrast) { contrasts_.add(game, contrast); }
  /// For each card, which has that of its first copy.
  [[nodiscard]] std::vector<Worth> worths() const;

 private:
  std::optional<Contrast> fork(const Match& match, Random& random, std::size_t worker) const;
  void exchange(const Match& match, Random& random, std::size_t worker, std::vector<Contrast>& found) const;

  const Games& games_;
  const Copies& copies_;
  std::optional<std::size_t> focus_;
  Laboratory laboratory_;
  ExperimentDesign design_;
  /// The cards that may be exchanged, and each card's pool.
  std::vector<std::size_t> exchanged_;
  std::vector<const Pool*> pool_of_;
  /// Those that lie within one player's deck.
  std::vector<const Pool*> private_pools_;
  /// The cards, and then for each question its options that stand for no card.
  Contrasts contrasts_;
};

}  // namespace deckle
