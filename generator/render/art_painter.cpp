#include "render/art_painter.hpp"

#include "render/shapes.hpp"

namespace deckle {

void ArtPainter::paint(cairo_t* context, const Shape& shape) { draw_shape(context, shape); }

}  // namespace deckle
