#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// All the elements that drawing `tops` in their places needs, each once: their ancestors, what is shown within them,
/// and what any of those refers to.
SvgNodes needed_for(const SvgTree& tree, const SvgNodes& tops);

/// Some elements of a tree, in the order of the file.
struct Excerpt {
  SvgNodes tops;
  /// From the art's own units to those of the viewport.
  Transform transform;
  Size viewport;
  /// Each picture is an opaque box, which saves decoding it.
  bool has_blank_pictures = false;
  /// The ancestors hand down their styles, and do nothing else.
  bool is_detached = false;
};

/// A whole SVG for librsvg, which holds no more than the excerpt needs. The surfaces that librsvg makes for a filter
/// are as large as the viewport, so a tight one saves time and memory.
std::string to_xml(const SvgTree& tree, const Excerpt& excerpt);
/// The outermost element, with nothing in it.
std::string root_to_xml(const SvgTree& tree);

}  // namespace deckle
