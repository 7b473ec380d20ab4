#pragma once

#include <memory>

#include "picture/cairo_handles.hpp"
#include "picture/pictures.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Paints shadows as images, since PDF has no blur. Equal ones share an image. One per thread.
class ShadowPainter {
 public:
  ShadowPainter();
  ~ShadowPainter();

  /// The context's unit is the face's millimetre, and `scale` is a factor on the shadow's lengths.
  void paint(cairo_t* context, const std::vector<Item>& items, const Shadow& shadow, double scale,
             const Pictures& pictures);

 private:
  struct Kept;
  std::unique_ptr<Kept> kept_;
};

}  // namespace deckle
