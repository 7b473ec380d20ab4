#pragma once

#include "platform/parallel.hpp"
#include "playtest/worth/laboratory.hpp"

namespace deckle {

/// Which experiment is fair for which cards.
struct ExperimentDesign {
  /// The questions at which a player comes by a card, in rising order.
  std::vector<std::uint64_t> questions{};
  /// For each card: whether its group is measured at those.
  std::vector<bool> is_chosen{};
  /// Of the cards that come to their player whatever they are.
  std::vector<Pool> pools{};
  Decks decks{};
  /// For each card that is measured in neither way, why not. Empty for the others.
  std::vector<std::string_view> obstacles{};
};

/// Tries both experiments on the first few of the games. A card is measured by the first of these that suits its group:
/// at a choice that decides whether it is played; in exchange for the others of its group, or of that part of it which
/// one player has; at a choice that decides how often it is played.
ExperimentDesign design_experiments(const Game& game, const Setup& setup, const Games& games, const Copies& copies,
                                    const Laboratory& laboratory, const Progress& progress);

}  // namespace deckle
