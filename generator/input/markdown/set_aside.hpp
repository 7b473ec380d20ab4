#pragma once

#include "input/markdown/markdown.hpp"

namespace deckle::markdown {

/// Markdown in which a numbered mark stands for each part that its parser must not touch: references, whose Lua may
/// hold stars and bars, and the escapes of braces and dollars. Front matter is blanked. Lines keep their numbers.
class SetAside {
 public:
  explicit SetAside(const SourcePtr& source);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Of that text, counted from 1.
  [[nodiscard]] std::string_view line(int number) const;
  /// Splits some text that the parser gave at its marks. In code, everything is literal and as it was written.
  void restore(std::string_view text, const Location& where, Emphasis emphasis, std::vector<Inline>& words) const;

 private:
  struct Part {
    std::string_view written;
    Location where;
  };

  SourcePtr source_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::vector<Part> parts_;
};

}  // namespace deckle::markdown
