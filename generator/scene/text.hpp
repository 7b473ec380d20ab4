#pragma once

#include <cstdint>
#include <memory>

#include "scene/shape.hpp"

namespace deckle {

struct FontFace {
  /// One way in which a variable font varies, such as "wght".
  struct Axis {
    std::string tag;
    float least;
    float most;
    float place;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 that this compares with for a pointer.
    auto operator<=>(const Axis&) const = default;
  };

  std::string file;
  int index = 0;
  /// As they were asked for, such as "wght=850".
  std::string variations;
  /// Names the face wherever its file lies.
  std::string name;
  std::vector<Axis> axes{};
  /// Those of the variations that are on none of the axes.
  std::vector<std::string> unmet_variations{};
  bool has_colors = false;
  /// It is from one of the deck's `fonts`.
  bool is_shipped = false;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 that this compares with for a pointer.
  auto operator<=>(const FontFace&) const = default;
};

/// Glyphs of one font on one line. Lengths are in the ems of the block.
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
  double size = 1;
  /// In degrees: how each glyph is turned about its position.
  double angle = 0;
  /// In place of the text's own.
  std::optional<Color> color{};
  /// How far across the line it ends.
  double end = 0;
  /// A hash of its glyphs' shapes, if the deck ships the font. Installed fonts differ from machine to machine.
  std::optional<std::uint64_t> shapes{};
};

/// Text that is shaped and broken into lines, in ems from the top left of its box.
struct TextBlock {
  struct Icon {
    /// The place of its span among those that were set.
    std::size_t span;
    Box box;
    /// In degrees, about the box's centre.
    double angle = 0;
  };
  /// An underline, or a line through the letters.
  struct Rule {
    Path path;
    std::optional<Color> color;
  };

  std::vector<GlyphRun> runs;
  std::vector<Icon> icons;
  /// Around what is inked, line by line.
  std::vector<Box> line_inks;
  Size size;
  std::vector<Rule> rules{};
  /// How far down each line ends. The next starts there, or lower.
  std::vector<double> line_bottoms{};
  /// Of the first line.
  double baseline = 0;
  /// The size of its smallest style. Small capitals, and raised or lowered words, count as the letters around them.
  double least_size = 1;
};

/// Its item's transform scales one em to the font size.
struct Text {
  std::shared_ptr<const TextBlock> block;
  Color color;
  /// In ems, and under the letters.
  std::optional<Stroke> outline{};
};

}  // namespace deckle
