#pragma once

#include <algorithm>

#include "layout/template.hpp"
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
};

/// One drawing of a layer: its keys, evaluated in one scope, and its place.
class LayerView {
 public:
  /// Works out the layer's own frame inside its parent's.
  LayerView(const Layer& layer, const Scope& scope, const Frame& parent);

  [[nodiscard]] const Layer& layer() const { return layer_; }
  [[nodiscard]] const Scope& scope() const { return scope_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const Box& box() const { return frame_.box; }
  /// What a percentage is of, for a length that has no direction.
  [[nodiscard]] double shorter_side() const { return std::min(box().width, box().height); }

  [[nodiscard]] std::optional<Setting> get(std::string_view key) const;
  /// For the key that gives the layer its kind.
  [[nodiscard]] Setting required(std::string_view key) const { return get(key).value(); }
  /// A colour, unless the key is absent, or its value is `none`, false or empty.
  [[nodiscard]] std::optional<Color> color(std::string_view key) const;
  /// `tint` and `tint_by`.
  [[nodiscard]] std::optional<Tint> tint() const;
  /// `align` and `valign`, each from 0 to 1.
  [[nodiscard]] Point alignment() const;
  [[nodiscard]] double vertical_alignment(double otherwise) const;
  /// `[x, y, w, h]` within `parent`, or a named box.
  [[nodiscard]] Box read_box(const Setting& setting, const Box& parent) const;

  template <typename Content>
  [[nodiscard]] Item item(Content content, const Transform& placement = {}) const {
    return {std::move(content), frame_.transform * placement, layer_.where, frame_.allowed};
  }

 private:
  const Layer& layer_;
  const Scope& scope_;
  Frame frame_;
};

/// Maps `content` into `box`.
Transform fitted(const Box& content, const Box& box, Fit fit, Point alignment);

/// A number, or a percentage as a fraction.
double read_factor(const Setting& setting, double least, double most);

}  // namespace deckle
