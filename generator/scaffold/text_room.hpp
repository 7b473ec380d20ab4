#pragma once

#include "scaffold/plan.hpp"

/// Estimates from the lengths of the cells. They only make most cards look alike: the template copes with any.
namespace deckle {

/// The largest size for the rules, in points, at which most cards keep a fair picture.
int text_size(const DeckPlan& plan);

/// The height under the picture that suits most of a group's cards, in millimetres at the look's usual size.
int text_room(const DeckPlan& plan, const GroupPlan& group, int text_size);

}  // namespace deckle
