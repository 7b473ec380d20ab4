#include "text/arc.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace deckle {
namespace {

/// In ems above the baseline. Letters keep their distances at the first height, and reach about to the second.
constexpr double middle_height = 0.33;
constexpr double letter_height = 0.72;
constexpr double letter_depth = 0.2;

/// A run for each cluster, so that each can be turned by itself.
std::vector<GlyphRun> clusters_of(const GlyphRun& run) {
  std::vector<GlyphRun> parts;
  std::size_t byte = 0;
  std::size_t done = 0;
  for (const GlyphRun::Cluster& cluster : run.clusters) {
    const auto count = static_cast<std::size_t>(cluster.glyphs);
    const std::size_t first = run.right_to_left ? run.glyphs.size() - done - count : done;
    const auto glyphs = std::span(run.glyphs).subspan(first, count);
    if (count > 0) {
      parts.push_back({run.font,
                       {glyphs.begin(), glyphs.end()},
                       run.text.substr(byte, static_cast<std::size_t>(cluster.bytes)),
                       {cluster},
                       run.right_to_left,
                       run.size,
                       0,
                       run.color,
                       first + count < run.glyphs.size() ? run.glyphs[first + count].position.x : run.end});
    }
    byte += static_cast<std::size_t>(cluster.bytes);
    done += count;
  }
  return parts;
}

class Bender {
 public:
  Bender(double radius, double height) : center_{0, radius > 0 ? radius : height + radius} {}

  /// In degrees, for what stands at `x` on this baseline.
  [[nodiscard]] double angle_at(double x, double baseline) const {
    return x / (center_.y - baseline + middle_height) * 180 / std::numbers::pi;
  }
  [[nodiscard]] Transform at(double x, double baseline) const {
    return Transform::rotation(angle_at(x, baseline)).about(center_) * Transform::translation({-x, 0});
  }

  [[nodiscard]] Path bent(const Box& rule) const {
    const int steps = std::clamp(static_cast<int>(rule.width * 8), 1, 1000);
    std::vector<Point> corners;
    for (int step = 0; step <= 2 * steps + 1; ++step) {
      const bool is_top = step <= steps;
      const double x = rule.x + rule.width * (is_top ? step : 2 * steps + 1 - step) / steps;
      corners.push_back(at(x, rule.y).apply({x, is_top ? rule.y : rule.bottom()}));
    }
    return Path::polygon(corners);
  }

 private:
  Point center_;
};

void move(TextBlock& block, Point by) {
  const Transform shift = Transform::translation(by);
  for (GlyphRun& run : block.runs) {
    for (GlyphRun::Glyph& glyph : run.glyphs) glyph.position = glyph.position + by;
  }
  for (TextBlock::Icon& icon : block.icons) icon.box = shift.bounds(icon.box);
  for (TextBlock::Rule& rule : block.rules) rule.path = rule.path.transformed(shift);
  for (Box& ink : block.line_inks) ink = shift.bounds(ink);
}

}  // namespace

double arc_length(const TextBlock& straight, double radius) {
  const double inner = std::abs(radius) - straight.size.height;
  return inner > 0 ? 2 * std::numbers::pi * (inner + middle_height) : 0;
}

std::optional<TextBlock> on_arc(const TextBlock& straight, double radius) {
  const Size size = straight.size;
  if (size.width >= arc_length(straight, radius)) return std::nullopt;
  const Bender bender(radius, size.height);
  TextBlock block{{}, {}, {}, {}, {}, {}, 0, straight.least_size};
  // It starts as the middle of the outer edge.
  Box all{0, radius > 0 ? 0 : size.height, 0, 0};
  const auto cover = [&](const Box& cell, const Transform& turn) {
    all = all.united(turn.bounds(cell));
    // The upright box around a turned letter would claim far more than its ink.
    block.line_inks.push_back(turn.bounds({cell.center().x, cell.y, 0, cell.height - letter_depth}).grown(0.05));
  };
  for (const GlyphRun& whole : straight.runs) {
    for (GlyphRun& run : clusters_of(whole)) {
      const Point start = run.glyphs.front().position;
      const double middle = (start.x + run.end) / 2;
      const Transform turn = bender.at(middle, start.y);
      cover(Box::between({start.x, start.y - letter_height * run.size}, {run.end, start.y + letter_depth}), turn);
      for (GlyphRun::Glyph& glyph : run.glyphs) glyph.position = turn.apply(glyph.position);
      run.angle = bender.angle_at(middle, start.y);
      block.runs.push_back(std::move(run));
    }
  }
  for (const TextBlock::Icon& icon : straight.icons) {
    const Point center = icon.box.center();
    const Transform turn = bender.at(center.x, icon.box.bottom());
    cover(icon.box, turn);
    block.icons.push_back(
        {icon.span, Box::around(turn.apply(center), icon.box.size()), bender.angle_at(center.x, icon.box.bottom())});
  }
  for (const TextBlock::Rule& rule : straight.rules)
    block.rules.push_back({bender.bent(rule.path.bounds()), rule.color});
  // The circle's centre stays midway between the sides.
  const double reach = std::max(-all.x, all.right());
  move(block, {reach, -all.y});
  block.size = {2 * reach, all.height};
  return block;
}

}  // namespace deckle
