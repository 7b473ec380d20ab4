#pragma once

#include <unordered_map>

#include "playtest/worth/worth.hpp"

namespace deckle {

struct CardFinding {
  const Card* card = nullptr;
  /// Of the games, and of the seats that played it.
  Estimate played_rate;
  Estimate win_rate;
  Worth worth;
};

/// A card, with its copies, that is worth more or less than the others by more than chance can explain.
struct Standout {
  CardRefs cards;
  /// Their intervals allow for the number of cards that were compared.
  Estimate worth;
  Estimate win_rate{};
  /// The win rate of all cards, as played from the same seats. Nothing if it was never played.
  std::optional<double> usual{};

  [[nodiscard]] double lead() const { return worth.value.value_or(0); }
  [[nodiscard]] std::string verdict() const { return lead() > 0 ? "too strong" : "too weak"; }
};

struct CardFindings {
  /// In the deck's order.
  std::vector<CardFinding> cards;
  /// How many different cards have a worth.
  std::size_t compared = 0;
  /// The strongest first, and the weakest last.
  std::vector<Standout> standouts{};

  /// Null if the card is none.
  [[nodiscard]] const Standout* standout_of(const Card* card) const;
  /// The cards whose worth is not known, by the reason.
  [[nodiscard]] std::vector<std::pair<std::string, CardRefs>> unmeasured() const;
};

/// Who played what, and won, over some games.
class CardSamples {
 public:
  void add(const Match& match, const Copies& copies);
  void merge(const CardSamples& other);
  [[nodiscard]] CardFindings findings(const Copies& copies, const std::vector<Worth>& worths, std::size_t games) const;

 private:
  struct Kind {
    Sample wins;
    std::vector<double> plays_by_seat;
  };

  void add_win_rates(Standout& standout, std::size_t kind, std::size_t compared) const;

  /// By the place of the card, and of its first copy.
  std::unordered_map<std::size_t, Sample> cards_;
  std::unordered_map<std::size_t, Kind> kinds_;
  /// The wins and plays of all kinds together.
  std::vector<Ratio> seats_;
};

}  // namespace deckle
