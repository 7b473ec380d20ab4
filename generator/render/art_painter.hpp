#pragma once

#include "picture/pictures.hpp"
#include "render/shapes.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Paints pictures and shapes, keeping what it can from one placement to the next. One per thread: Cairo's recordings
/// give wrong pixels when threads share them.
class ArtPainter {
 public:
  explicit ArtPainter(const Pictures* pictures = nullptr) : pictures_(pictures) {}
  virtual ~ArtPainter() = default;

  /// Paints in the art's own units. It may change the context's state.
  virtual void paint(cairo_t* context, const Picture& picture) = 0;
  /// Likewise. By default it draws the shape in place. A fading_shape() comes with its opacity.
  virtual void paint(cairo_t* context, const Shape& shape, double opacity) {
    draw_shape(context, faded(shape, opacity));
  }
  /// Paints some of a face's items as one, if it has stored them so.
  virtual bool paint_stored(cairo_t* /*context*/, std::span<const Item> /*items*/) { return false; }

  /// Where the next pictures come from.
  void use(const Pictures& pictures) { pictures_ = &pictures; }
  [[nodiscard]] const Pictures& pictures() const { return *pictures_; }

 private:
  const Pictures* pictures_;
};

}  // namespace deckle
