#pragma once

#include "scene/scene.hpp"

namespace deckle {

/// Around all that the items paint, and perhaps somewhat more. Nothing if they paint nothing.
std::optional<Box> rough_bounds(const Item& item);
std::optional<Box> rough_bounds(const std::vector<Item>& items);

/// Puts items that are already placed through a further transform.
void transform_all(std::vector<Item>& items, const Transform& transform);

}  // namespace deckle
