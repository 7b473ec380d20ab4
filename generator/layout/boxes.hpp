#pragma once

#include "core/face.hpp"
#include "core/limits.hpp"
#include "layout/element.hpp"

/// Reads the keys that say where a layer is, and how large.
namespace deckle {

/// What a layer's `box`, `width`, `height` and `max_width` ask for.
struct Extent {
  enum class Rule { unset, fixed, automatic };

  /// Where a side is not fixed, this is the most that it may take.
  Box area;
  Rule width = Rule::unset;
  Rule height = Rule::unset;
  double max_width = limits::length_mm;
  /// Its box is `card`, `bleed` or `safe`.
  bool is_named = false;
};

Extent read_extent(const Element& element, const Box& parent, const Cut& cut = {});

/// `[x, y, w, h]` within `parent`, or a named box of `cut`.
Box read_box(const Setting& setting, const Box& parent, const Cut& cut);

/// The boxes of `avoid`, each yet to be read.
std::vector<Setting> avoided(const Element& element);

struct Padding {
  /// Left and top.
  Point before;
  /// Both sides together.
  Size total;
};

/// A percentage is of `width`, as in CSS.
Padding read_padding(const Setting& padding, double width);

}  // namespace deckle
