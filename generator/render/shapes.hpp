#pragma once

#include "picture/cairo_handles.hpp"
#include "picture/svg/canvas.hpp"
#include "scene/scene.hpp"

/// The Scene's paths and paints, in Cairo's terms.
namespace deckle {

void set_source(cairo_t* context, const Color& color);
/// Strokes the context's current path.
void stroke_with(cairo_t* context, const Stroke& stroke);
/// The shape of a translucent group, if that is all of it and has one plain colour. To fade it is to fade that colour.
const Shape* fading_shape(const ItemGroup& group);
/// Only such a shape takes an `opacity` under 1.
Shape faded(Shape shape, double opacity);
void draw_shape(cairo_t* context, const Shape& shape);
/// An image with its own copy of the pixels, since a PDF reads them only later.
Surface image_of(std::span<const std::uint32_t> pixels, PixelSize size, cairo_format_t format);

}  // namespace deckle
