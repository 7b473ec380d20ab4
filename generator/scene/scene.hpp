#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/color.hpp"
#include "core/face.hpp"
#include "core/source.hpp"
#include "scene/art.hpp"

namespace deckle {

struct Gradient {
  /// Linear runs from `start` to `end`; radial, from `start` out to the circle through `end`.
  bool radial = false;
  Point start;
  Point end;
  /// Evenly spaced.
  std::vector<Color> colors;
};

using Paint = std::variant<Color, Gradient>;

struct Stroke {
  enum class Cap { butt, round, square };
  enum class Join { miter, round, bevel };

  Color color;
  double width = 0;
  Cap cap = Cap::butt;
  Join join = Join::miter;
  std::vector<double> dashes{};
};

struct Shape {
  Path path;
  std::optional<Paint> fill{};
  std::optional<Stroke> stroke{};
};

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

/// Its item's transform takes the art's own units to the card.
struct Picture {
  ArtPtr art;
  std::optional<Color> tint{};
};

struct Item;

/// Items that are clipped or faded together. Its item's transform applies to the clip alone.
struct ItemGroup {
  std::vector<Item> items;
  std::optional<Path> clip{};
  double opacity = 1;
  /// A whole card drawn small, as an example: not held to the rules for text on a card.
  bool is_miniature = false;
};

struct Item {
  std::variant<Shape, Text, Picture, ItemGroup> content;
  /// To millimetres from the top left corner of the trim.
  Transform transform{};
  /// The layer that made it.
  Location where{};
};

/// One face of a card with everything resolved. PDF, PNG, preflight and diff all read this, so they agree.
struct Scene {
  Cut cut;
  std::vector<Item> items{};
  std::set<SourcePtr> templates{};
};

/// Calls `visit` for every item, each group before what is in it.
template <typename Visit>
void for_each_item(const std::vector<Item>& items, const Visit& visit) {
  for (const Item& item : items) {
    visit(item);
    if (const auto* group = std::get_if<ItemGroup>(&item.content)) for_each_item(group->items, visit);
  }
}

}  // namespace deckle
