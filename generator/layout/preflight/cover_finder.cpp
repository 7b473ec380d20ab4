#include "layout/preflight/cover_finder.hpp"

#include <algorithm>
#include <array>

namespace deckle {
namespace {

/// Letters that show less than this through what lies on them are hidden.
constexpr double least_showing = 0.11;
/// In ems above the baseline, from the foot of a capital to its top. A cover must hide two that are neighbours.
constexpr std::array heights{0.06, 0.25, 0.44, 0.63};
/// In ems, for a letter with none after it to measure by.
constexpr double usual_width = 0.5;

/// In the ems of its block.
struct Letter {
  /// On the baseline, under its middle.
  Point foot;
  /// One of its own ems.
  Point upwards;
};

/// All but the spaces.
std::vector<Letter> letters_of(const TextBlock& block) {
  std::vector<Letter> letters;
  for (const GlyphRun& run : block.runs) {
    const Transform shape = Transform::rotation(run.angle) * Transform::scaling(run.size, run.size);
    const std::size_t count = run.glyphs.size();
    std::size_t byte = 0;
    std::size_t done = 0;
    for (const auto& [bytes, glyphs] : run.clusters) {
      const std::string_view text = std::string_view(run.text).substr(byte, static_cast<std::size_t>(bytes));
      const std::size_t first = run.right_to_left ? count - done - static_cast<std::size_t>(glyphs) : done;
      byte += text.size();
      done += static_cast<std::size_t>(glyphs);
      if (glyphs == 0 || trim(text).empty() || text == "\u00A0") continue;
      const Point start = run.glyphs[first].position;
      const double width = first + 1 < count ? (run.glyphs[first + 1].position.x - start.x) / run.size : usual_width;
      letters.push_back({start + shape.apply({std::clamp(width, 0.0, 1.0) / 2, 0}), shape.apply({0, -1})});
    }
  }
  return letters;
}

/// Whether it is a line that keeps away from the box, as a card's frame does from its text.
bool only_frames(const ColorSampler::Leaf& leaf, const Box& box) {
  const auto* shape = std::get_if<Shape>(&leaf.item->content);
  if (!shape || shape->fill || !shape->stroke) return false;
  const Box own = leaf.item->transform.inverse().bounds(box).grown(shape->stroke->width / 2);
  Point start;
  Point pen;
  return std::ranges::none_of(shape->path.segments(), [&](const Path::Segment& segment) {
    const auto& [verb, points] = segment;
    if (verb == Path::Verb::move) pen = start = points[2];
    Box reach = Box::between(pen, verb == Path::Verb::close ? start : points[2]);
    if (verb == Path::Verb::curve) reach = reach.united(Box::between(points[0], points[1]));
    pen = verb == Path::Verb::close ? start : points[2];
    return reach.x <= own.right() && own.x <= reach.right() && reach.y <= own.bottom() && own.y <= reach.bottom();
  });
}

}  // namespace

const Item* CoverFinder::cover_of(std::size_t index, const TextBlock& block) {
  const Leaves above = near_and_above(index, block);
  if (above.empty()) return nullptr;
  const ColorSampler::Leaf& text = sampler_.leaves()[index];
  const Transform& to_card = text.item->transform;
  for (const Letter& letter : letters_of(block)) {
    if (samples_ > most_samples) break;
    const auto at = [&](std::size_t level) { return to_card.apply(letter.foot + letter.upwards * heights[level]); };
    const Item* low = cover_at(at(1), above);
    const Item* high = cover_at(at(2), above);
    if (low && (high || cover_at(at(0), above)) && text.is_shown_at(at(1))) return low;
    if (high && cover_at(at(3), above) && text.is_shown_at(at(2))) return high;
  }
  return nullptr;
}

CoverFinder::Leaves CoverFinder::near_and_above(std::size_t index, const TextBlock& block) {
  const auto& leaves = sampler_.leaves();
  const Box ink = leaves[index].item->transform.bounds(Box::around(block.line_inks));
  Leaves above;
  for (std::size_t later = index + 1; later < leaves.size() && ++samples_ < most_samples; ++later) {
    const ColorSampler::Leaf& leaf = leaves[later];
    const Box shared = leaf.stroked_bounds.intersected(ink);
    if (shared.width > 0 && shared.height > 0 && !leaf.item->allowed.has(Warning::covered_text) &&
        !only_frames(leaf, ink))
      above.push_back(&leaf);
  }
  return above;
}

const Item* CoverFinder::cover_at(Point point, const Leaves& above) {
  samples_ += above.size();
  double showing = 1;
  for (const ColorSampler::Leaf* leaf : above) {
    showing *= (1 - sampler_.paint_of(*leaf, point).alpha) * (1 - ColorSampler::stroke_of(*leaf, point).alpha);
    if (showing < least_showing) return leaf->item;
  }
  return nullptr;
}

}  // namespace deckle
