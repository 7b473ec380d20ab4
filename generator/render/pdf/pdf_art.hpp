#pragma once

#include <vector>

#include "render/art_painter.hpp"
#include "render/pdf/image_plan.hpp"
#include "render/pdf/shared_art.hpp"

namespace deckle {

/// Art for a PDF, which stores each shared item once however often it is placed.
///
/// Cairo analyses a recording again at every placement, and that would be most of the time that a PDF takes. So with
/// `use_stand_ins`, vector art is placed as a recording of one rectangle, which FinishPdf swaps for the art.
/// Images always have stand-ins, since Cairo would hold them all in memory, and compress them on one thread.
///
/// A tint is a mask, which a press does not allow; for one, the art keeps its own colours until FinishPdf.
class PdfArt final : public ArtPainter {
 public:
  PdfArt(const SharedArt& shared, const ImagePlan& images, const Pictures& pictures, bool use_stand_ins,
         bool masks_tints = true)
      : ArtPainter(&pictures),
        shared_(shared),
        images_(images),
        use_stand_ins_(use_stand_ins),
        masks_tints_(masks_tints),
        stored_(shared.items().size()) {}

  void paint(cairo_t* context, const Picture& picture) override;
  void paint(cairo_t* context, const Shape& shape, double opacity) override;
  bool paint_stored(cairo_t* context, std::span<const Item> items) override;
  /// Stretches a shared item over `box`.
  void paint_shared(cairo_t* context, std::size_t number, const Box& box);

 private:
  struct Stored {
    Surface surface;
    /// In the surface's units.
    Size size;
    /// What the surface covers, in the item's own units.
    Box extent;
  };

  const Stored& stored(std::size_t number);
  /// A `blank` one has its measures and no surface.
  [[nodiscard]] Stored store(const SvgPart& art, bool blank) const;
  static Stored store(const Shape& shape, bool blank);
  Stored store(const ScenePart& part, bool blank);
  void paint_image(cairo_t* context, std::size_t number);

  const SharedArt& shared_;
  const ImagePlan& images_;
  bool use_stand_ins_;
  bool masks_tints_;
  std::vector<Stored> stored_;
  std::unordered_map<std::size_t, Surface> image_stand_ins_;
};

}  // namespace deckle
