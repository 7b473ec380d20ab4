#pragma once

#include <map>
#include <memory>
#include <optional>

#include "scene/scene.hpp"
#include "text/fonts.hpp"
#include "text/markup.hpp"

namespace deckle {

enum class TextAlign { left, center, right, justify, start };

/// Lengths are in ems, so one request serves every font size.
struct TextRequest {
  std::vector<Span> spans;
  /// Width over height, for each icon in the spans.
  std::map<std::string, double> icon_aspects{};
  /// "Lato Bold"; fallback families may come first, as in "Lato, Noto Sans CJK JP Bold".
  std::string font{default_font};
  double width = 0;
  bool wrap = true;
  TextAlign align = TextAlign::start;
  std::optional<double> line_height{};
  double letter_spacing = 0;
  /// Lets any installed font stand in. For labels around the cards, never for the cards.
  bool allow_fallback = false;
};

/// Shapes text with Pango, the same for every output and resolution. One per thread.
class Typesetter {
 public:
  explicit Typesetter(const Fonts& fonts);
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  /// A font or style that is missing is an error at `font_at`; a glyph that is missing, at `text_at`.
  std::shared_ptr<const TextBlock> set(const TextRequest& request, const Location& font_at, const Location& text_at);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace deckle
