#pragma once

#include <vector>

#include "render/art_painter.hpp"
#include "render/gallery.hpp"

namespace deckle {

/// Art for a PDF, which stores each of a gallery's exhibits once however often it is placed.
///
/// Cairo analyses a recording again at every placement, and that would be most of the time that a PDF takes. So with
/// `use_stand_ins`, vector art is placed as a recording of one rectangle, which finish_pdf() swaps for the art.
class PdfArt final : public ArtPainter {
 public:
  PdfArt(const Gallery& gallery, bool use_stand_ins)
      : gallery_(gallery), use_stand_ins_(use_stand_ins), stored_(gallery.exhibits().size()) {}

  void paint(cairo_t* context, const Picture& picture) override;
  void paint(cairo_t* context, const Shape& shape) override;
  /// Stretches an exhibit over `box`.
  void paint_exhibit(cairo_t* context, std::size_t number, const Box& box);

  static bool has_stand_in(const Exhibit& exhibit);

 private:
  struct Stored {
    Surface surface;
    /// In the surface's units.
    Size size;
    /// What the surface covers, in the exhibit's own units.
    Box extent;
  };

  const Stored& stored(std::size_t number);
  /// A `blank` one has its measures and no surface.
  static Stored store(const Picture& picture, bool blank);
  static Stored store(const Shape& shape, bool blank);

  const Gallery& gallery_;
  bool use_stand_ins_;
  std::vector<Stored> stored_;
};

}  // namespace deckle
