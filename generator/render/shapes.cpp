#include "render/shapes.hpp"

#include <algorithm>
#include <array>

namespace deckle {
namespace {

void set_source(cairo_t* context, const Gradient& gradient) {
  const auto& [radial, start, end, colors] = gradient;
  const Handle<cairo_pattern_t, cairo_pattern_destroy> pattern(
      radial ? cairo_pattern_create_radial(start.x, start.y, 0, start.x, start.y, (end - start).length())
             : cairo_pattern_create_linear(start.x, start.y, end.x, end.y));
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const double offset = static_cast<double>(i) / static_cast<double>(colors.size() - 1);
    cairo_pattern_add_color_stop_rgba(pattern.get(), offset, colors[i].red, colors[i].green, colors[i].blue,
                                      colors[i].alpha);
  }
  cairo_set_source(context, pattern.get());
}

}  // namespace

void set_source(cairo_t* context, const Color& color) {
  cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha);
}

void stroke_with(cairo_t* context, const Stroke& stroke) {
  constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
  constexpr std::array joins{CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL};
  // Cairo weighs the width in our units against a tolerance in pixels, and mitres the round corner that closes a path
  // if the width seems small. So the width is given in pixels.
  const double unit = transform_of(context).scale();
  std::vector<double> dashes = stroke.dashes;
  for (double& dash : dashes) dash *= unit;
  const SavedState saved(context);
  cairo_scale(context, 1 / unit, 1 / unit);
  set_source(context, stroke.color);
  cairo_set_line_width(context, stroke.width * unit);
  cairo_set_line_cap(context, caps[static_cast<std::size_t>(stroke.cap)]);
  cairo_set_line_join(context, joins[static_cast<std::size_t>(stroke.join)]);
  cairo_set_dash(context, dashes.data(), static_cast<int>(dashes.size()), 0);
  cairo_stroke(context);
}

const Shape* fading_shape(const ItemGroup& group) {
  const auto* shape = group.items.size() == 1 ? std::get_if<Shape>(&group.items.front().content) : nullptr;
  if (!shape || group.opacity == 1) return nullptr;
  const bool is_one_color =
      shape->fill ? !shape->stroke && std::holds_alternative<Color>(*shape->fill) : shape->stroke.has_value();
  return is_one_color ? shape : nullptr;
}

Shape faded(Shape shape, double opacity) {
  if (opacity < 1) (shape.stroke ? shape.stroke->color : std::get<Color>(shape.fill.value())).alpha *= opacity;
  return shape;
}

void draw_shape(cairo_t* context, const Shape& shape) {
  trace(context, shape.path);
  if (shape.fill) {
    if (const auto* gradient = std::get_if<Gradient>(&*shape.fill)) set_source(context, *gradient);
    if (const auto* color = std::get_if<Color>(&*shape.fill)) set_source(context, *color);
    cairo_fill_preserve(context);
  }
  if (shape.stroke) stroke_with(context, *shape.stroke);
  cairo_new_path(context);
}

Surface image_of(std::span<const std::uint32_t> pixels, PixelSize size, cairo_format_t format) {
  Surface image(cairo_image_surface_create(format, static_cast<int>(size.width), static_cast<int>(size.height)));
  check_status(cairo_surface_status(image.get()));
  std::ranges::copy(pixels, reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get())));
  cairo_surface_mark_dirty(image.get());
  return image;
}

}  // namespace deckle
