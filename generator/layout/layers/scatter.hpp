#pragma once

#include <optional>
#include <vector>

#include "core/geometry.hpp"
#include "core/random.hpp"

namespace deckle {

struct Range {
  double low = 0;
  double high = 0;
};

struct ScatterSettings {
  Box box;
  std::vector<Box> avoid;
  Size item;
  /// From 0 to 1: the pull towards the three nearest neighbours, and the size of each random step.
  double cohesion = 0;
  double wander = 0;
  /// The least gap between two items.
  double separation = 0;
  Range scale{1, 1};
  /// In degrees; or else each item's top faces the way it was heading.
  Range rotation;
  bool face_heading = false;
};

struct ScatteredItem {
  Point center;
  double scale = 1;
  double rotation = 0;
};

/// Places `count` items as a flock settles. No two come closer than the separation, and none leaves the box or
/// enters an avoided one, however it is turned. Nothing if they cannot all be fitted in.
std::optional<std::vector<ScatteredItem>> scatter(const ScatterSettings& settings, std::size_t count, Random& random);

}  // namespace deckle
