#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// Adds up an SVG and all the SVGs in it, and throws once they pass a limit. Embedded pictures and an editor's private
/// text do not count, since librsvg never gets them.
class SvgBulk {
 public:
  /// Before a file is parsed, which takes many times its size in memory.
  void add_tags(std::string_view xml);
  /// Then for its text and its CSS.
  void add_text(const SvgNode& node, bool is_drawn = false);

 private:
  void add_markup(std::size_t bytes);

  std::size_t elements_ = 0;
  std::size_t markup_bytes_ = 0;
  std::size_t text_bytes_ = 0;
};

}  // namespace deckle
