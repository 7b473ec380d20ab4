#pragma once

#include "render/cairo_handles.hpp"
#include "scene/scene.hpp"

/// The Scene's paths and paints, in Cairo's terms.
namespace deckle {

/// Adds to the context's path.
void trace(cairo_t* context, const Path& path);
void clip_to(cairo_t* context, const Path& path);
void set_source(cairo_t* context, const Color& color);
/// Strokes the context's current path.
void stroke_with(cairo_t* context, const Stroke& stroke);
void draw_shape(cairo_t* context, const Shape& shape);

}  // namespace deckle
