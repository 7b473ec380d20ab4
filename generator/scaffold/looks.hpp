#pragma once

#include "core/face.hpp"
#include "scaffold/plan.hpp"

namespace deckle {

/// A template's expression for the card's edges, if it has a word for each.
inline constexpr const char* edges_of_card =
    "'${card.edges and #split(card.edges) == deckle.edges and split(card.edges) or {}}'";

/// If every group has a column `edges` with four or six words in each cell, takes it out of the columns that get a
/// role, and gives that number.
std::optional<std::size_t> set_edges_aside(DeckPlan& plan);

/// The one that suits the columns, once they have their roles.
StarterLook suitable_look(const DeckPlan& plan);

/// Leaves off, or moves, the columns that the plan's look has no place for.
void fit_columns_to_look(DeckPlan& plan);

/// The size that a look is drawn for.
Size usual_size(StarterLook look);

/// What the look's lengths and fonts are multiplied by, at the plan's size.
double scale_of(const DeckPlan& plan);

/// A section of a look's file in starter/: its styles for the deck file, its front, and its back.
enum class LookPart { styles, front, back };
std::string look_text(const DeckPlan& plan, LookPart part, StarterValues values);

/// The front and back of a plain piece that needs nothing of its deck, for a group that is added to any game.
std::pair<std::string, std::string> plain_piece(const std::string& name, const Cut& cut, std::size_t number);

}  // namespace deckle
