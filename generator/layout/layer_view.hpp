#pragma once

#include <algorithm>

#include "layout/room.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Where a layer stands.
struct Frame {
  /// From the coordinates of `box` to the face's.
  Transform transform;
  Box box;
  /// The card that `card`, `bleed` and `safe` refer to.
  Cut cut;
  /// The warnings that the layer, or one around it, silences.
  Warnings allowed{};
  Shrinking shrinking{};
  /// Boxes that lines of text keep out of, in the coordinates of `box`.
  std::vector<Box> avoid{};
};

/// An element in its place.
class LayerView {
 public:
  /// Turns, scales and flips `box`, which lies in the parent's frame.
  LayerView(const Element& element, const Frame& parent, const Box& box);
  /// What lies within its padding.
  [[nodiscard]] LayerView inside(const Measured& measured) const;

  [[nodiscard]] const Element& element() const { return element_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const Box& box() const { return frame_.box; }
  /// How far its `offset` moves it. That is part of its transform.
  [[nodiscard]] Point offset() const { return offset_; }
  /// What a percentage is of, for a length that has no direction.
  [[nodiscard]] double shorter_side() const { return std::min(box().width, box().height); }
  [[nodiscard]] std::optional<Setting> get(std::string_view key) const { return element_.get(key); }

  /// Scales something to fit its box, which must have some area.
  [[nodiscard]] Transform fitting(const Box& content, Point alignment) const;
  /// A group with the layer's `opacity` and `clip`, and nothing in it yet.
  [[nodiscard]] ItemGroup veil() const;
  [[nodiscard]] std::optional<Shadow> shadow() const;
  /// For content that is too large: "it needs 50x33 mm, and the box is 50x30 mm, so it is 3 mm too tall".
  [[nodiscard]] std::string overflow(Size needed) const;

  template <typename Drawn>
  [[nodiscard]] Item item(Drawn content, const Transform& placement = {}) const {
    return {std::move(content), frame_.transform * placement, element_.where(), frame_.allowed};
  }

 private:
  const Element& element_;
  Frame frame_;
  Point offset_;
};

/// Reported once for a layer, however many cards it is true of.
Error no_room(const Location& where, std::string message, std::string hint);

}  // namespace deckle
