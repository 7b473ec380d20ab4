#include "picture/svg/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace deckle {

Surface surface_over(std::span<std::uint32_t> pixels, std::size_t width) {
  return Surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, static_cast<int>(width),
      static_cast<int>(pixels.size() / width), static_cast<int>(4 * width)));
}

Pixels draw_pixels(const Box& area, PixelSize size, const std::function<void(cairo_t*)>& draw) {
  Pixels pixels(size);
  const auto surface = surface_over(pixels.all(), pixels.size().width);
  const Context context(cairo_create(surface.get()));
  apply(context.get(), Transform::mapping(area, Box::of(size.size())));
  draw(context.get());
  cairo_surface_finish(surface.get());
  return pixels;
}

void paint_pixels(cairo_t* context, const Pixels& pixels, const Box& area, const Box& shown) {
  const SavedState saved(context);
  cairo_new_path(context);
  cairo_rectangle(context, shown.x, shown.y, shown.width, shown.height);
  apply(context, Transform::mapping(Box::of(pixels.size().size()), area));
  cairo_set_source_surface(context, surface_over(pixels.all(), pixels.size().width).get(), 0, 0);
  // Without this, an enlarged picture fades out at its edges.
  cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
  cairo_fill(context);
}

void trace(cairo_t* context, const Path& path) {
  for (const auto& [verb, p] : path.segments()) {
    switch (verb) {
      case Path::Verb::move: cairo_move_to(context, p[2].x, p[2].y); break;
      case Path::Verb::line: cairo_line_to(context, p[2].x, p[2].y); break;
      case Path::Verb::curve: cairo_curve_to(context, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y); break;
      case Path::Verb::close: cairo_close_path(context); break;
    }
  }
}

void clip_to(cairo_t* context, const Path& path) {
  trace(context, path);
  cairo_clip(context);
}

Transform transform_of(cairo_t* context) {
  cairo_matrix_t m;
  cairo_get_matrix(context, &m);
  return {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
}

Box clip_of(cairo_t* context) {
  Point low;
  Point high;
  cairo_clip_extents(context, &low.x, &low.y, &high.x, &high.y);
  return Box::between(low, high);
}

Box whole_pixels(const Box& box) {
  constexpr double slack = 0.001;
  const Point corner{std::floor(box.x + slack), std::floor(box.y + slack)};
  return {corner.x, corner.y, std::max(1.0, std::ceil(box.right() - slack) - corner.x),
          std::max(1.0, std::ceil(box.bottom() - slack) - corner.y)};
}

bool is_upright(const Transform& transform) {
  return transform.xy == 0 && transform.yx == 0 && transform.xx > 0 && transform.yy > 0;
}

}  // namespace deckle
