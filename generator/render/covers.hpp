#pragma once

#include "picture/pictures.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// To touch is not enough.
bool overlap(const Box& a, const Box& b);

/// What a path surrounds.
class Enclosure {
 public:
  explicit Enclosure(Path path);
  /// Whether all of a box lies within it. In doubt, it does not.
  [[nodiscard]] bool holds(const Box& box) const;

 private:
  Path path_;
  /// Around each straight piece of the outline.
  std::vector<Box> edges_;
};

/// Whether nothing shows through the item anywhere in a box on the card. In doubt, something does.
bool covers(const Item& item, const Box& box, const Pictures& pictures);

}  // namespace deckle
