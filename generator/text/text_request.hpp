#pragma once

#include <map>
#include <optional>

#include "core/geometry.hpp"
#include "text/fonts.hpp"
#include "text/markup.hpp"

namespace deckle {

class Hyphenator;

enum class TextAlign { left, center, right, justify, start };

/// Lengths are in ems, so one request serves every font size.
struct TextRequest {
  std::vector<Span> spans;
  /// Width over height, for each icon in the spans.
  std::map<std::string, double> icon_aspects{};
  /// "Lato Bold"; fallback families may come first, as in "Lato, Noto Sans CJK JP Bold".
  std::string font{default_font};
  std::string language{"en"};
  std::optional<double> line_height{};
  double letter_spacing = 0;
  /// Paragraphs that start with "- " or "1. " hang.
  bool bullets = false;
  /// It must outlive the Typesetter.
  const Hyphenator* hyphenator = nullptr;
  /// Lets any installed font stand in. For labels around the cards, never for the cards.
  bool allow_fallback = false;

  // Only what is above affects shaping.
  double width = 0;
  bool wrap = true;
  TextAlign align = TextAlign::start;
  double paragraph_gap = 0;
  /// Boxes that no line may enter.
  std::vector<Box> avoid{};
};

}  // namespace deckle
