#pragma once

#include "layout/art.hpp"

using cairo_t = struct _cairo;
using RsvgHandle = struct _RsvgHandle;

namespace deckle {

/// Fills in an SVG's extent and digest, or throws an Error that says what is wrong with it.
void inspect_svg(Art& art);

/// A parsed SVG. It can load nothing from outside its own bytes. Not for sharing between threads.
class SvgDocument {
 public:
  /// Keeps the art alive.
  explicit SvgDocument(ArtPtr art);

  /// Draws in the art's own units.
  void draw(cairo_t* context) const;

 private:
  ArtPtr art_;
  std::shared_ptr<RsvgHandle> handle_;
};

}  // namespace deckle
