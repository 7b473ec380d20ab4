#pragma once

#include "picture/pictures.hpp"
#include "render/cairo_handles.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Paints pictures and shapes, keeping what it can from one placement to the next. One per thread: Cairo's recordings
/// give wrong pixels when threads share them.
class ArtPainter {
 public:
  ArtPainter() = default;
  ArtPainter(const ArtPainter&) = delete;
  ArtPainter& operator=(const ArtPainter&) = delete;
  virtual ~ArtPainter() = default;

  /// Paints in the art's own units. It may change the context's state.
  virtual void paint(cairo_t* context, const Picture& picture) = 0;
  /// Likewise. By default it draws the shape in place.
  virtual void paint(cairo_t* context, const Shape& shape);
};

/// A surface of a PNG's or JPEG's size, with nothing on it.
Surface blank_surface(const Art& art, cairo_format_t format);
/// The pixels of a PNG or JPEG, tinted if the picture is.
Surface decoded_surface(const Picture& picture, const Pictures& pictures);

}  // namespace deckle
