#include "text/line_room.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace deckle {
namespace {

bool enters(const Box& box, const Box& strip) {
  const Box shared = box.intersected(strip);
  return shared.width > tolerance_mm && shared.height > tolerance_mm;
}

}  // namespace

Box widest_free_part(const Box& strip, const std::vector<Box>& avoided) {
  std::vector<Box> in_the_way = filtered(avoided, [&](const Box& box) { return enters(box, strip); });
  if (in_the_way.empty()) return strip;
  std::ranges::sort(in_the_way, {}, &Box::x);
  in_the_way.push_back({strip.right(), strip.y, 0, 0});
  Box widest{strip.x, strip.y, 0, strip.height};
  double left = strip.x;
  for (const Box& box : in_the_way) {
    if (box.x - left > widest.width) widest = {left, strip.y, box.x - left, strip.height};
    left = std::max(left, box.right());
  }
  return widest;
}

double drop_to_clear(const Box& strip, const std::vector<Box>& avoided) {
  double drop = 0;
  for (const Box& box : avoided) {
    if (enters(box, strip) && (drop == 0 || box.bottom() - strip.y < drop)) drop = box.bottom() - strip.y;
  }
  return drop;
}

}  // namespace deckle
