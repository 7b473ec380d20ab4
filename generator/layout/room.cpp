#include "layout/room.hpp"

#include <fmt/format.h>

namespace deckle {

void lower_to(SharedSizes& sizes, const SharedSizes& others) {
  for (const auto& [name, size] : others) {
    double& least = sizes.try_emplace(name, size).first->second;
    least = std::min(least, size);
  }
}

std::vector<Box> moved(std::vector<Box> boxes, Point by) {
  for (Box& box : boxes) box = {box.x + by.x, box.y + by.y, box.width, box.height};
  return boxes;
}

std::string describe_overflow(Size needed, Size box, std::string_view called) {
  Names excesses;
  if (needed.width > box.width + fit_slack)
    excesses.push_back(format_rounded(needed.width - box.width) + " mm too wide");
  if (needed.height > box.height + fit_slack) {
    excesses.push_back(format_rounded(needed.height - box.height) + " mm too tall");
  }
  return fmt::format("it needs {}, and {} is {}, so it is {}", to_string(needed), called, to_string(box),
                     join(excesses, " and "));
}

}  // namespace deckle
