#include "layout/layers/arrange.hpp"

#include <algorithm>
#include <cmath>

namespace deckle {
namespace {

Box transposed(const Box& box) { return {box.y, box.x, box.height, box.width}; }

std::size_t items_per_line(const Arrangement& arrangement, double width, std::size_t count) {
  if (arrangement.per_line) return *arrangement.per_line;
  const auto all = static_cast<double>(count);
  if (!arrangement.item) return arrangement.is_grid ? static_cast<std::size_t>(std::ceil(std::sqrt(all))) : count;
  const double fit = (width + arrangement.gap.width + tolerance_mm) / (arrangement.item->width + arrangement.gap.width);
  return static_cast<std::size_t>(std::clamp(fit, 1.0, all));
}

std::vector<Box> arrange_in_rows(const Arrangement& arrangement, const Box& box, std::size_t count) {
  const Size gap = arrangement.gap;
  const std::size_t per_line = items_per_line(arrangement, box.width, count);
  const std::size_t lines = (count + per_line - 1) / per_line;
  const auto share = [](double whole, std::size_t parts, double between) {
    return std::max(0.0, (whole + between) / static_cast<double>(parts) - between);
  };
  const auto span = [](double each, std::size_t parts, double between) {
    return static_cast<double>(parts) * (each + between) - between;
  };
  const Size item =
      arrangement.item.value_or(Size{share(box.width, per_line, gap.width), share(box.height, lines, gap.height)});
  const double top = box.y + (box.height - span(item.height, lines, gap.height)) * arrangement.alignment.y;
  std::vector<Box> boxes;
  for (std::size_t line = 0; line < lines; ++line) {
    const std::size_t in_line = std::min(per_line, count - line * per_line);
    const std::size_t aligned = arrangement.is_grid ? std::min(per_line, count) : in_line;
    const double left = box.x + (box.width - span(item.width, aligned, gap.width)) * arrangement.alignment.x;
    for (std::size_t place = 0; place < in_line; ++place) {
      boxes.push_back({left + static_cast<double>(place) * (item.width + gap.width),
                       top + static_cast<double>(line) * (item.height + gap.height), item.width, item.height});
    }
  }
  return boxes;
}

}  // namespace

std::vector<Box> arrange(const Arrangement& arrangement, const Box& box, std::size_t count) {
  if (count == 0) return {};
  if (!arrangement.vertical) return arrange_in_rows(arrangement, box, count);
  Arrangement turned = arrangement;
  if (turned.item) turned.item = turned.item->turned();
  turned.gap = turned.gap.turned();
  std::swap(turned.alignment.x, turned.alignment.y);
  std::vector<Box> boxes = arrange_in_rows(turned, transposed(box), count);
  std::transform(boxes.begin(), boxes.end(), boxes.begin(), transposed);
  return boxes;
}

}  // namespace deckle
