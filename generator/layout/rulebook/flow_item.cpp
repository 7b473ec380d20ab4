#include "layout/rulebook/flow_item.hpp"

#include <algorithm>
#include <utility>

#include "scene/bounds.hpp"

namespace deckle {

void shift(std::vector<Item>& items, Point by) { transform_all(items, Transform::translation(by)); }

void add_shifted(std::vector<Item> more, Point corner, std::vector<Item>& items) {
  shift(more, corner);
  std::ranges::move(more, std::back_inserter(items));
}

FlowItems lines_of(std::vector<Item> items) {
  if (items.empty()) return {};
  const Item& whole = items.front();
  const Text& text = std::get<Text>(whole.content);
  const TextBlock& block = *text.block;
  const std::vector<double>& bottoms = block.line_bottoms;
  const auto line_at = [&](double y) {
    return static_cast<std::size_t>(std::lower_bound(bottoms.begin(), bottoms.end() - 1, y) - bottoms.begin());
  };
  // A little above the baseline is within the line, however tightly it is set.
  constexpr double lift = 0.3;
  std::vector<TextBlock> parts(bottoms.size());
  for (const GlyphRun& run : block.runs)
    parts[line_at(run.glyphs.front().position.y - lift * run.size)].runs.push_back(run);
  for (const TextBlock::Rule& rule : block.rules) parts[line_at(rule.path.bounds().y - lift)].rules.push_back(rule);
  for (const Box& ink : block.line_inks) parts[line_at(ink.center().y)].line_inks.push_back(ink);

  FlowItems lines(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i].least_size = block.least_size;
    const Text line{std::make_shared<const TextBlock>(std::move(parts[i])), text.color, text.outline};
    lines[i].items.push_back({line, whole.transform, whole.where, whole.allowed});
  }
  for (std::size_t i = 0; i < block.icons.size(); ++i) {
    lines[line_at(block.icons[i].box.center().y)].items.push_back(std::move(items[i + 1]));
  }
  double top = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const double bottom = whole.transform.apply({0, bottoms[i]}).y;
    shift(lines[i].items, {0, -top});
    lines[i].height = bottom - std::exchange(top, bottom);
    lines[i].where = whole.where;
    lines[i].keeps_with_next = i + 1 < lines.size() && (i == 0 || i + 2 == lines.size());
  }
  lines.front().baseline = whole.transform.apply({0, block.baseline}).y;
  return lines;
}

double pile_up(FlowItems pieces, Point corner, std::vector<Item>& items) {
  double height = 0;
  for (FlowItem& piece : pieces) {
    if (&piece != &pieces.front()) height += piece.gap;
    add_shifted(std::move(piece.items), corner + Point{0, height}, items);
    height += piece.height;
  }
  return height;
}

}  // namespace deckle
