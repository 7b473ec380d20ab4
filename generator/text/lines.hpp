#pragma once

#include <pango/pango.h>

#include <string_view>
#include <vector>

namespace deckle {

/// The glyphs from `first` up to `last` of one of Pango's runs.
struct RunSlice {
  PangoGlyphItem* run;
  int first;
  int last;
};

/// A line's glyphs, from left to right.
using Line = std::vector<RunSlice>;

Line whole_line(const PangoLayoutLine& line);

/// Whether wrap_line() may break this text: it runs left to right, in alphabets whose letters keep their shapes
/// at the end of a line, with no tabs or soft hyphens.
bool wraps_simply(std::string_view text);

/// Breaks a paragraph that Pango has shaped as one line, where Pango allows it. Pango's own wrapping shapes every
/// piece again, and shaping is most of the time that laying out a card takes. `width` is in Pango's units.
std::vector<Line> wrap_line(const PangoLayoutLine& paragraph, int width);

}  // namespace deckle
