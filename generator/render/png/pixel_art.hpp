#pragma once

#include <unordered_map>

#include "render/art_painter.hpp"

namespace deckle {

/// Art for a PNG. Each picture is drawn once for each size and turn, and then copied. (Replaying a recording
/// would be slower, and Cairo 1.16 stretches one by a pixel or two when it scales it down.)
class PixelArt final : public ArtPainter {
 public:
  /// Where the next pictures come from.
  void use(const Pictures& pictures) { pictures_ = &pictures; }

  using ArtPainter::paint;
  void paint(cairo_t* context, const Picture& picture) override;

 private:
  Surface draw_sprite(const Picture& picture, const Transform& to_sprite, Size size);
  /// Makes room for more pixels. A deck may have a photo on every card.
  void reserve(Size size);

  const Pictures* pictures_ = nullptr;
  std::unordered_map<std::uint64_t, Surface> surfaces_;
  double pixels_held_ = 0;
};

}  // namespace deckle
