#pragma once

#include <functional>

#include "core/path.hpp"
#include "picture/cairo_handles.hpp"
#include "picture/pixels.hpp"

namespace deckle {

/// For Cairo to draw on rows of pixels, or from them.
Surface surface_over(std::span<std::uint32_t> pixels, std::size_t width);

/// Gives `draw` a context in which `area` covers the pixels.
Pixels draw_pixels(const Box& area, PixelSize size, const std::function<void(cairo_t*)>& draw);
/// Stretches pixels over `area`, and paints what lies in `shown`.
void paint_pixels(cairo_t* context, const Pixels& pixels, const Box& area, const Box& shown);

/// Adds to the context's path.
void trace(cairo_t* context, const Path& path);
void clip_to(cairo_t* context, const Path& path);

Transform transform_of(cairo_t* context);
/// Around what the context can still paint, in its own units.
Box clip_of(cairo_t* context);
/// The least box with whole edges around `box`, rounding errors aside.
Box whole_pixels(const Box& box);
/// Neither turned nor flipped.
bool is_upright(const Transform& transform);

}  // namespace deckle
