#pragma once

#include "layout/preflight/color_sampler.hpp"

namespace deckle {

/// Finds the items that are painted over a scene's text.
class CoverFinder {
 public:
  explicit CoverFinder(const ColorSampler& sampler) : sampler_(sampler) {}

  /// An item that hides a third or so of any letter of the text at this leaf, if any does.
  /// What shows the letters through it does not count, nor does a line as thin as a strike-through.
  [[nodiscard]] const Item* cover_of(std::size_t index, const TextBlock& block);

 private:
  using Leaves = std::vector<const ColorSampler::Leaf*>;

  [[nodiscard]] Leaves near_and_above(std::size_t index, const TextBlock& block);
  [[nodiscard]] const Item* cover_at(Point point, const Leaves& above);

  const ColorSampler& sampler_;
  std::size_t samples_ = 0;
};

}  // namespace deckle
