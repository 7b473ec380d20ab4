#pragma once

#include "core/recent.hpp"
#include "render/art_painter.hpp"

namespace deckle {

/// Art for a PNG. Each picture is drawn once for each size and turn, and then copied. (Replaying a recording
/// would be slower, and Cairo 1.16 stretches one by a pixel or two when it scales it down.)
class PixelArt final : public ArtPainter {
 public:
  using ArtPainter::paint;
  void paint(cairo_t* context, const Picture& picture) override;

 private:
  Surface draw_sprite(const Picture& picture, const Transform& to_sprite, Size size);
  void draw_bitmap(cairo_t* context, const Picture& picture, const Transform& to_sprite, Size size);

  /// A deck may have a photo on every card. All threads together keep so many pixels of each kind.
  static constexpr std::size_t most_pixels = 32'000'000;

  Recent<Surface> sprites_{most_pixels / thread_count()};
  Recent<Pixels> decoded_{most_pixels / 4 / thread_count()};
};

}  // namespace deckle
