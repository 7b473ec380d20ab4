#pragma once

#include <functional>

#include "scene/art.hpp"
#include "text/fonts.hpp"

using cairo_t = struct _cairo;

namespace deckle {

/// Gives the fonts for the text in an SVG. Loading them takes a while, and most art has no text.
using FontSource = std::function<std::shared_ptr<const Fonts>()>;

class SvgBulk;

/// What an SVG may need besides its own bytes. It is used only while the SVG is read.
struct SvgSources {
  FontSource fonts;
  /// The bytes of a file that it links to. Throws an Error if there is none.
  std::function<std::string(const std::filesystem::path&)> read;
  /// How many SVGs it is embedded in, or linked from.
  std::size_t nesting = 0;
  /// What the outermost of those and its pictures come to so far.
  SvgBulk* bulk = nullptr;
};

class SvgLayer;

/// One SVG file, ready to draw. Thread-safe.
class Svg {
 public:
  /// Fills in what `art` says of it, or throws an Error that says what is wrong. `stylesheet` is CSS, or empty.
  Svg(Art& art, const std::string& bytes, const std::string& stylesheet, const SvgSources& sources);

  /// Draws in the art's own units.
  void draw(cairo_t* context) const;

  /// A stretch of the drawing that a PDF stores in one way.
  struct Part {
    /// In the art's own units, and within its extent.
    Box bounds;
    /// It has a filter, a mask or a bitmap. Otherwise Cairo keeps it as vectors.
    bool needs_pixels = false;
    /// If it is nothing but a bitmap: the size of that one's pixels, in the art's own units.
    std::optional<Size> pixel{};
    /// If it is all of that bitmap: its file.
    std::string_view file{};
  };

  /// From bottom to top. Drawn in turn, they give what draw() does.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  void draw_part(cairo_t* context, std::size_t part) const;

  /// The same drawing in slices of one part each, from bottom to top. A slice needs pixels if anything may show through
  /// it; the others are opaque vectors.
  [[nodiscard]] std::vector<Svg> sliced(const Box& extent) const;

  /// Whether its look depends on the fonts, which its digest does not cover.
  [[nodiscard]] bool has_text() const { return has_text_; }

 private:
  struct Drawing;

  std::shared_ptr<Drawing> drawing_;
  /// One for each part.
  std::shared_ptr<const std::vector<SvgLayer>> layers_;
  std::vector<Part> parts_;
  bool has_text_ = false;
  bool is_blank_ = false;
};

}  // namespace deckle
