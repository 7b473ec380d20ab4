#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// Adds up an SVG and all the SVGs in it, and throws once they pass a limit. Embedded pictures and an editor's private
/// text do not count, since librsvg never gets them.
class SvgBulk {
 public:
  static constexpr std::size_t most_attributes = 1'000;

  /// As it is read. `attributes` are names and values in turn, and then null.
  void add_element(std::string_view name, const char* const* attributes, std::size_t line);
  /// For the text and the CSS of a whole file.
  void add_text(const SvgNode& node, bool is_drawn = false);

 private:
  void add_markup(std::size_t bytes);

  std::size_t elements_ = 0;
  std::size_t markup_bytes_ = 0;
  std::size_t text_bytes_ = 0;
};

Error too_many_attributes(std::size_t line);

}  // namespace deckle
