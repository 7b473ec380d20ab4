#pragma once

#include <unordered_map>

#include "playtest/estimate.hpp"
#include "playtest/game.hpp"

namespace deckle {

struct CardFinding {
  const Card* card = nullptr;
  /// Of the games, and of the seats that played it.
  Estimate played_rate;
  Estimate win_rate;
};

/// A card, with its copies, whose players win more or less often than chance can explain.
struct Standout {
  CardRefs cards;
  /// Its interval allows for the number of cards that were compared.
  Estimate win_rate;
  /// The win rate of all cards, as played from the same seats.
  double usual = 0;

  [[nodiscard]] double lead() const { return win_rate.value.value_or(0) - usual; }
};

struct CardFindings {
  /// In the deck's order.
  std::vector<CardFinding> cards;
  /// How many different cards were played.
  std::size_t compared = 0;
  /// The strongest first, and the weakest last.
  std::vector<Standout> standouts{};
};

/// Which cards are copies of each other: those of one group that have the same fields.
struct Copies {
  explicit Copies(const CardRefs& all);

  CardRefs cards;
  /// For each card, the place of its first copy.
  std::vector<std::size_t> first;
};

/// Who played what, and won, over some games.
class CardSamples {
 public:
  /// `wins` has each seat's share of the win.
  void add(const Match& match, const std::vector<double>& wins, const Copies& copies);
  void merge(const CardSamples& other);
  [[nodiscard]] CardFindings findings(const Copies& copies, std::size_t games) const;

 private:
  struct Kind {
    Sample wins;
    std::vector<double> plays_by_seat;
  };

  /// By the place of the card, and of its first copy.
  std::unordered_map<std::size_t, Sample> cards_;
  std::unordered_map<std::size_t, Kind> kinds_;
  /// The wins and plays of all kinds together.
  std::vector<Ratio> seats_;
};

}  // namespace deckle
