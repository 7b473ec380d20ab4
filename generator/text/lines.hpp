#pragma once

#include <pango/pango.h>

#include <span>
#include <string_view>
#include <vector>

namespace deckle {

/// The glyphs from `first` up to `last` of one of Pango's runs.
struct RunSlice {
  PangoGlyphItem* run;
  int first;
  int last;
  /// A hyphen follows, since the line ends inside a word.
  bool is_hyphenated = false;
};

/// Widths are in Pango's units.
struct Line {
  /// From left to right.
  std::vector<RunSlice> slices;
  int width = 0;
};

Line whole_line(const PangoLayoutLine& line);

/// The hyphen of a run's font.
PangoGlyphInfo hyphen_of(const PangoGlyphItem& run);

/// Whether a LineBreaker puts this text where Pango would: it runs left to right, in alphabets whose letters keep their
/// shapes at the end of a line, with no tabs or soft hyphens.
bool wraps_simply(std::string_view text);

/// Breaks a paragraph that Pango has shaped as one line, where Pango allows it. Pango's own wrapping gives all lines
/// one width, and shapes every piece again, which is most of the time that laying out a card takes.
class LineBreaker {
 public:
  struct Break {
    Line line;
    /// Where the next line starts.
    std::size_t next = 0;
  };

  /// `hyphen_points` are offsets in the whole text, rising.
  LineBreaker(const PangoLayoutLine& paragraph, std::span<const int> hyphen_points);

  /// Places in the paragraph count from 0 up to this.
  [[nodiscard]] std::size_t end() const { return cells_.size(); }
  /// The longest line from `start` that fits, or else the shortest. A word is split only to fill more than `ragged`.
  [[nodiscard]] Break next_line(std::size_t start, int width, int ragged) const;
  /// Of all that comes before this offset in the text.
  [[nodiscard]] int width_before(int offset) const;

 private:
  /// A glyph, in the order of reading.
  struct Cell {
    PangoGlyphItem* run;
    int glyph;
    int offset;
    int width;
    bool is_space;
    bool may_start_line;
    /// If it does start one, the line before ends in a hyphen of this width.
    int hyphen;
  };

  [[nodiscard]] Line line_of(std::size_t start, std::size_t end) const;

  std::vector<Cell> cells_;
};

}  // namespace deckle
