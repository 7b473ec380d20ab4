#pragma once

#include <cstdint>

#include "scene/text.hpp"

namespace deckle {

/// What one glyph draws, in ems from its origin, with y pointing down.
struct GlyphShape {
  struct Layer {
    Path path;
    /// Without one, the text's.
    std::optional<Color> color;
  };
  struct Bitmap {
    Box box;
    int width = 0;
    int height = 0;
    /// Premultiplied 0xAARRGGBB, row by row.
    std::vector<std::uint32_t> pixels;
  };

  /// Of a glyph that has no colours of its own.
  Path outline;
  std::vector<Layer> layers;
  std::optional<Bitmap> bitmap;
  double advance = 0;

  [[nodiscard]] bool is_blank() const { return outline.segments().empty() && layers.empty() && !bitmap; }
};

/// Reads the glyphs of one face with FreeType. One per thread.
/// Cairo 1.16 leaves colour glyphs out of a PDF, and embeds a variable font in its default style.
class GlyphShapes {
 public:
  explicit GlyphShapes(const FontFace& face);
  ~GlyphShapes();

  /// It lasts as long as this does.
  const GlyphShape& of(unsigned glyph);
  /// Equal for glyphs that are drawn alike.
  std::uint64_t digest_of(unsigned glyph);
  /// Whether the face has a glyph for the character, in a form that can be drawn.
  bool draws(char32_t character);

 private:
  struct Face;
  std::unique_ptr<Face> face_;
};

/// The TrueType or OpenType file that a WOFF or WOFF2 file holds; empty if it is damaged.
std::string unpack_web_font(std::string_view bytes);
/// FreeType can be built without.
bool can_unpack_woff2();

}  // namespace deckle
