#include "layout/room.hpp"

#include <algorithm>

namespace deckle {

void lower_to(SharedSizes& sizes, const SharedSizes& others) {
  for (const auto& [name, size] : others) {
    double& least = sizes.try_emplace(name, size).first->second;
    least = std::min(least, size);
  }
}

std::vector<Box> moved(std::vector<Box> boxes, Point by) {
  for (Box& box : boxes) box = box.moved(by);
  return boxes;
}

}  // namespace deckle
