#pragma once

#include <array>

#include "input/keys.hpp"

namespace deckle {

enum class LayerKind {
  rect,
  ellipse,
  path,
  polygon,
  outline,
  sector,
  track,
  text,
  image,
  card,
  board,
  group,
  stack,
  row,
  column,
  grid,
  scatter,
  use
};

/// These shapes are measured from the card's cut, and not from their box.
inline bool follows_cut(LayerKind kind) { return kind >= LayerKind::outline && kind <= LayerKind::track; }

enum class Fit { contain, cover, stretch };
enum class Extend { none, mirror, stretch };
enum class Direction { down, right };
enum class Flip { none, horizontal, vertical, both };

inline constexpr std::array<std::string_view, 3> fit_names{"contain", "cover", "stretch"};
inline constexpr std::array<std::string_view, 3> extend_names{"none", "mirror", "stretch"};
inline constexpr std::array<std::string_view, 3> tint_by_names{"opacity", "lightness", "darkness"};
inline constexpr std::array<std::string_view, 4> flip_names{"none", "horizontal", "vertical", "both"};
inline constexpr std::array<std::string_view, 3> align_names{"left", "center", "right"};
inline constexpr std::array<std::string_view, 4> text_align_names{"left", "center", "right", "justify"};
inline constexpr std::array<std::string_view, 4> stack_align_names{"left", "center", "right", "stretch"};
inline constexpr std::array<std::string_view, 2> direction_names{"down", "right"};
/// The last two both mean the middle.
inline constexpr std::array<std::string_view, 4> valign_names{"top", "bottom", "middle", "center"};
inline constexpr std::array<std::string_view, 3> cap_names{"butt", "round", "square"};
inline constexpr std::array<std::string_view, 3> join_names{"miter", "round", "bevel"};

const KeyTable& template_keys();
/// In the order of LayerKind.
std::vector<const KeyTable*> layer_keys();
/// The key that gives a layer this kind.
std::string key_of(LayerKind kind);
const KeyTable& gradient_keys();
const KeyTable& shadow_keys();
const KeyTable& clip_keys();
const KeyTable& piece_keys();
const KeyTable& style_keys();

}  // namespace deckle
