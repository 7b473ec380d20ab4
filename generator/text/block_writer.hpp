#pragma once

#include <unordered_map>

#include "text/lines.hpp"
#include "text/paragraphs.hpp"

namespace deckle {

using LoadedFonts = std::unordered_map<PangoFont*, LoadedFont>;

/// Copies placed lines from Pango into a TextBlock, and holds each glyph to the font that was asked for.
class BlockWriter {
 public:
  /// Spaces from the offset `from` on are wider by `extra` ems.
  struct Justification {
    int from = 0;
    double extra = 0;
  };

  BlockWriter(const TextRequest& request, const Paragraphs& paragraphs, LoadedFonts& loaded, const Location& font_at,
              const Location& text_at)
      : request_(request), paragraphs_(paragraphs), loaded_(loaded), font_at_(font_at), text_at_(text_at) {}

  /// `pen` is at the start of its baseline.
  void add_line(const Line& line, Point pen, const Justification& justification, TextBlock& block);

 private:
  void add_run(const RunSlice& slice, Point& pen, const Justification& justification, TextBlock& block);
  void check(PangoGlyph glyph, const LoadedFont& font, int offset, bool is_first) const;

  const TextRequest& request_;
  const Paragraphs& paragraphs_;
  LoadedFonts& loaded_;
  const Location& font_at_;
  const Location& text_at_;
};

}  // namespace deckle
