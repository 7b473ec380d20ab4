#pragma once

#include "layout/assets.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Sampling costs the square of the number of items, so a face with thousands is sampled only so far.
/// The limit is for each of preflight's rules on one face. A sample counts once for each layer under it.
inline constexpr std::size_t most_samples = 2'000'000;

/// Answers "what colour is here?" for a scene without drawing it. It sees no text, and strokes only on request.
class ColorSampler {
 public:
  /// An item that is not a group, with what the groups around it do to it.
  struct Leaf {
    const Item* item;
    /// On the card, and within its clips.
    Box bounds;
    std::vector<std::shared_ptr<const Path>> clips;
    double opacity = 1;
    bool in_miniature = false;
    /// Like `bounds`, with a shape's stroke.
    Box stroked_bounds{};
    /// What that stroke follows, in the item's own units; found when it is first needed.
    mutable std::vector<std::vector<Point>> stroked_lines{};

    /// Whether its clips let it paint there.
    [[nodiscard]] bool is_shown_at(Point point) const;
  };

  ColorSampler(const Scene& scene, Assets& assets);

  /// In the order that they are painted.
  [[nodiscard]] const std::vector<Leaf>& leaves() const { return leaves_; }

  /// What one leaf paints at a point; transparent where it paints nothing.
  [[nodiscard]] Color paint_of(const Leaf& leaf, Point point) const;
  /// Likewise for its stroke, unless that is dashed. Ends and corners count as round.
  [[nodiscard]] static Color stroke_of(const Leaf& leaf, Point point);
  /// White paper with the first `count` leaves on it.
  [[nodiscard]] Color color_at(Point point, std::size_t count) const;

 private:
  void add(const std::vector<Item>& items, const Leaf& inherited);

  Assets& assets_;
  std::vector<Leaf> leaves_;
};

}  // namespace deckle
