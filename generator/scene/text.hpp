#pragma once

#include <memory>

#include "scene/shape.hpp"

namespace deckle {

struct FontFace {
  std::string file;
  int index = 0;
  std::string variations;
  /// Names the face wherever its file lies.
  std::string name;
};

/// Glyphs of one font on one line. Lengths are in ems.
struct GlyphRun {
  struct Glyph {
    unsigned index;
    Point position;
  };
  /// So many bytes of the text are so many glyphs; this lets a PDF be searched.
  struct Cluster {
    int bytes;
    int glyphs;
  };

  std::shared_ptr<const FontFace> font;
  std::vector<Glyph> glyphs;
  std::string text;
  std::vector<Cluster> clusters;
  bool right_to_left = false;
};

/// Text that is shaped and broken into lines, in ems from the top left of its box.
struct TextBlock {
  struct Icon {
    std::string name;
    Box box;
  };

  std::vector<GlyphRun> runs;
  std::vector<Icon> icons;
  /// Around what is inked, line by line.
  std::vector<Box> line_inks;
  Size size;
};

/// Its item's transform scales one em to the font size.
struct Text {
  std::shared_ptr<const TextBlock> block;
  Color color;
  /// In ems, and under the letters.
  std::optional<Stroke> outline{};
};

}  // namespace deckle
