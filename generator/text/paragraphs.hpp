#pragma once

#include "text/font_choice.hpp"
#include "text/text_request.hpp"

namespace deckle {

inline constexpr double icon_height = 0.85;
inline constexpr double icon_bearing = 0.05;

/// Spans as Pango takes them: plain text and attributes, so that users' text is never read as Pango markup.
class Paragraphs {
 public:
  /// `choices` has the font of each span.
  Paragraphs(const TextRequest& request, std::vector<const FontChoice*> choices, const Fonts& fonts);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] PangoAttrList* attributes() const { return attributes_.get(); }

  /// The place among the request's spans of the one that holds this byte of the text.
  [[nodiscard]] std::size_t span_at(int offset) const;
  [[nodiscard]] const FontChoice& font_of(std::size_t span) const { return *choices_[span]; }
  [[nodiscard]] char32_t character_at(int offset) const { return g_utf8_get_char(text_.c_str() + offset); }
  /// Where the words start after the bullet or number of the paragraph at `offset`; `offset` if it has none.
  [[nodiscard]] int after_marker(int offset) const;

 private:
  void add_span(const Span& span, const FontChoice& font, const TextRequest& request);
  void add_icon(double aspect, double size);
  void keep_terms_whole();
  void choose_emoji_fonts(const Fonts& fonts);
  void add(PangoAttribute* attribute, std::size_t start, std::size_t end = std::string::npos);

  std::vector<const FontChoice*> choices_;
  bool has_bullets_;
  std::string text_;
  std::vector<std::size_t> starts_;
  Handle<PangoAttrList, pango_attr_list_unref> attributes_;
};

}  // namespace deckle
