#include "render/text_painter.hpp"

#include <algorithm>
#include <cstdlib>

#include "render/shapes.hpp"

namespace deckle {
namespace {

std::vector<cairo_glyph_t> glyphs_of(const GlyphRun& run) {
  return mapped(run.glyphs, [](auto& glyph) { return cairo_glyph_t{glyph.index, glyph.position.x, glyph.position.y}; });
}

Transform shape_of(const GlyphRun& run) {
  return Transform::rotation(run.angle) * Transform::scaling(run.size, run.size);
}

constexpr cairo_user_data_key_t shapes_key{};

/// A font of outlines alone. It keeps the text of a PDF searchable.
cairo_font_face_t* face_from_shapes(std::unique_ptr<GlyphShapes> shapes) {
  cairo_font_face_t* face = cairo_user_font_face_create();
  cairo_font_face_set_user_data(face, &shapes_key, shapes.release(),
                                [](void* owned) { delete static_cast<GlyphShapes*>(owned); });
  // Cairo clips a run this far from its glyphs' origins. The default, one em, would cut the tip off a final W.
  cairo_user_font_face_set_init_func(face, [](cairo_scaled_font_t*, cairo_t*, cairo_font_extents_t* extents) {
    constexpr double widest_glyph = 16;
    extents->max_x_advance = widest_glyph;
    return CAIRO_STATUS_SUCCESS;
  });
  cairo_user_font_face_set_render_glyph_func(face, [](cairo_scaled_font_t* font, unsigned long glyph, cairo_t* context,
                                                      cairo_text_extents_t* extents) {
    auto* glyphs =
        static_cast<GlyphShapes*>(cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), &shapes_key));
    const GlyphShape& shape = glyphs->of(static_cast<unsigned>(glyph));
    trace(context, shape.outline);
    cairo_fill(context);
    extents->x_advance = shape.advance;
    return CAIRO_STATUS_SUCCESS;
  });
  return face;
}

}  // namespace

void TextPainter::prepare(cairo_t* context) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(context, options.get());
}

void TextPainter::paint(cairo_t* context, const Text& text) {
  if (text.outline) paint_outline(context, text);
  for (const GlyphRun& run : text.block->runs) {
    Font& font = select_font(context, run);
    const Color color = run.color.value_or(text.color);
    set_source(context, color);
    const auto clusters = mapped(run.clusters, [](auto& each) {
      return cairo_text_cluster_t{each.bytes, each.glyphs};
    });
    cairo_show_text_glyphs(context, run.text.data(), static_cast<int>(run.text.size()), glyphs_of(run).data(),
                           static_cast<int>(run.glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
                           run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
    if (run.font->has_colors) paint_colors(context, run, color, font);
  }
  for (const TextBlock::Rule& rule : text.block->rules)
    draw_shape(context, {rule.path, rule.color.value_or(text.color)});
}

void TextPainter::paint_outline(cairo_t* context, const Text& text) {
  const auto is_traced = [&](const std::optional<Color>& own, bool only_clear) {
    return !only_clear || own.value_or(text.color).alpha < 1;
  };
  const auto trace_letters = [&](bool only_clear) {
    for (const GlyphRun& run : text.block->runs) {
      if (!is_traced(run.color, only_clear)) continue;
      select_font(context, run);
      cairo_glyph_path(context, glyphs_of(run).data(), static_cast<int>(run.glyphs.size()));
    }
    for (const TextBlock::Rule& rule : text.block->rules) {
      if (is_traced(rule.color, only_clear)) trace(context, rule.path);
    }
  };
  const SavedState saved(context);
  // Half of the stroke lies under the letters, and must not show through them. A PDF cannot take one shape from
  // another, so a frame around them cancels their winding: in either direction, and up to three times, since contours
  // overlap.
  const bool shows_through =
      std::ranges::any_of(text.block->runs, [&](const GlyphRun& run) { return is_traced(run.color, true); });
  for (int turns = -3; turns <= 3 && shows_through && !text.block->line_inks.empty(); ++turns) {
    if (turns == 0) continue;
    const Box frame = Box::around(text.block->line_inks).grown(2 + text.outline->width);
    for (int turn = 0; turn < std::abs(turns); ++turn) {
      cairo_rectangle(context, turns < 0 ? frame.right() : frame.x, frame.y, turns < 0 ? -frame.width : frame.width,
                      frame.height);
    }
    trace_letters(true);
    cairo_clip(context);
  }
  trace_letters(false);
  stroke_with(context, *text.outline);
}

void TextPainter::paint_colors(cairo_t* context, const GlyphRun& run, const Color& color, Font& font) {
  for (const auto& [index, position] : run.glyphs) {
    const GlyphShape& shape = font.shapes->of(index);
    const SavedState saved(context);
    apply(context, Transform::translation(position) * shape_of(run));
    for (const GlyphShape::Layer& layer : shape.layers) draw_shape(context, {layer.path, layer.color.value_or(color)});
    if (!shape.bitmap) continue;
    Surface& surface = font.bitmaps[index];
    const PixelSize size{static_cast<std::size_t>(shape.bitmap->width), static_cast<std::size_t>(shape.bitmap->height)};
    if (!surface) surface = image_of(shape.bitmap->pixels, size, CAIRO_FORMAT_ARGB32);
    apply(context, Transform::mapping(Box::of(size.size()), shape.bitmap->box));
    cairo_set_source_surface(context, surface.get(), 0, 0);
    cairo_paint(context);
  }
}

TextPainter::Font& TextPainter::select_font(cairo_t* context, const GlyphRun& run) {
  Font& font = fonts_[*run.font];
  // Cairo 1.16 leaves colour glyphs out of a PDF, and embeds a variable font in its default style.
  if (!font.face && (run.font->has_colors || !run.font->axes.empty())) {
    auto shapes = std::make_unique<GlyphShapes>(*run.font);
    font.shapes = shapes.get();
    font.face.reset(face_from_shapes(std::move(shapes)));
  }
  if (!font.face) font.face.reset(cairo_font_face_reference(font.file.emplace(run.font->file, run.font->index).face()));
  cairo_set_font_face(context, font.face.get());
  const Transform shape = shape_of(run);
  const cairo_matrix_t matrix{shape.xx, shape.yx, shape.xy, shape.yy, 0, 0};
  cairo_set_font_matrix(context, &matrix);
  return font;
}

}  // namespace deckle
