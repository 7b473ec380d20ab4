#include "render/painter.hpp"

#include <cairo-ft.h>

#include <array>

namespace deckle {
namespace {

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

void set_source(cairo_t* context, const Color& color) {
  cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha);
}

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

void stroke_with(cairo_t* context, const Stroke& stroke) {
  constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
  constexpr std::array joins{CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL};
  set_source(context, stroke.color);
  cairo_set_line_width(context, stroke.width);
  cairo_set_line_cap(context, caps[static_cast<std::size_t>(stroke.cap)]);
  cairo_set_line_join(context, joins[static_cast<std::size_t>(stroke.join)]);
  cairo_set_dash(context, stroke.dashes.data(), static_cast<int>(stroke.dashes.size()), 0);
  cairo_stroke(context);
}

std::vector<cairo_glyph_t> glyphs_of(const GlyphRun& run) {
  std::vector<cairo_glyph_t> glyphs;
  glyphs.reserve(run.glyphs.size());
  for (const auto& [index, position] : run.glyphs) glyphs.push_back({index, position.x, position.y});
  return glyphs;
}

}  // namespace

void Painter::paint(cairo_t* context, const Sheet& sheet) {
  context_ = context;
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(context, options.get());
  cairo_set_font_size(context, 1);
  for (const PlacedFace& face : sheet.faces) paint_face(face, sheet.background);
  paint_items(sheet.overlay);
}

void Painter::paint_face(const PlacedFace& face, const Color& background) {
  const SavedState saved(context_);
  apply(context_, face.transform);
  const Path outline = face.scene->cut.outline(face.bleed);
  clip_to(context_, outline);
  if (background != white) {
    set_source(context_, white);
    cairo_paint(context_);
  }
  const Box designed = Box::of(face.scene->cut.size).grown(design_bleed_mm);
  if (face.bleed > 0 && !designed.contains(outline.bounds())) {
    paint_beyond_bleed(*face.scene, outline.bounds());
    clip_to(context_, Path::rectangle(designed.grown(-0.1)));
  }
  paint_items(face.scene->items);
}

/// Stretches a thin band at the edge of the designed bleed over each of the eight parts around it.
void Painter::paint_beyond_bleed(const Scene& scene, const Box& wanted) {
  constexpr double band = 0.25;
  const Box inner = Box::of(scene.cut.size).grown(design_bleed_mm - 2 * band);
  const auto bands = [&](const Box& outer) {
    const std::array xs{outer.x, inner.x, inner.right(), outer.right()};
    const std::array ys{outer.y, inner.y, inner.bottom(), outer.bottom()};
    std::vector<Box> boxes;
    for (std::size_t part = 0; part < 9; ++part) {
      if (part != 4) boxes.push_back(Box::between({xs[part % 3], ys[part / 3]}, {xs[part % 3 + 1], ys[part / 3 + 1]}));
    }
    return boxes;
  };
  const auto sources = bands(inner.grown(band));
  const auto targets = bands(wanted.united(inner.grown(2 * band)));
  for (std::size_t part = 0; part < sources.size(); ++part) {
    const SavedState saved(context_);
    // The parts overlap a little, so that no hairline shows between them.
    clip_to(context_, Path::rectangle(targets[part].grown(band / 2)));
    apply(context_, Transform::mapping(sources[part], targets[part]));
    paint_items(scene.items);
  }
}

void Painter::paint_items(const std::vector<Item>& items) {
  for (const Item& item : items) {
    {
      const SavedState saved(context_);
      if (const auto* cluster = std::get_if<Cluster>(&item.content)) {
        paint_cluster(*cluster, item.transform);
      } else {
        apply(context_, item.transform);
        if (const auto* shape = std::get_if<Shape>(&item.content)) paint_shape(*shape);
        if (const auto* text = std::get_if<Text>(&item.content)) paint_text(*text);
        if (const auto* picture = std::get_if<Picture>(&item.content)) art_.paint(context_, *picture);
      }
    }
    check_status(cairo_status(context_), item.where);
  }
}

void Painter::paint_cluster(const Cluster& cluster, const Transform& transform) {
  if (cluster.clip) clip_to(context_, cluster.clip->transformed(transform));
  if (cluster.opacity == 1) {
    paint_items(cluster.items);
    return;
  }
  cairo_push_group(context_);
  paint_items(cluster.items);
  cairo_pop_group_to_source(context_);
  cairo_paint_with_alpha(context_, cluster.opacity);
}

void Painter::paint_shape(const Shape& shape) {
  trace(context_, shape.path);
  if (shape.fill) {
    std::visit([&](const auto& paint) { set_source(context_, paint); }, *shape.fill);
    cairo_fill_preserve(context_);
  }
  if (shape.stroke) stroke_with(context_, *shape.stroke);
  cairo_new_path(context_);
}

void Painter::paint_text(const Text& text) {
  if (text.outline) {
    for (const GlyphRun& run : text.block->runs) {
      select_font(*run.font);
      cairo_glyph_path(context_, glyphs_of(run).data(), static_cast<int>(run.glyphs.size()));
    }
    stroke_with(context_, *text.outline);
  }
  set_source(context_, text.color);
  for (const GlyphRun& run : text.block->runs) {
    select_font(*run.font);
    std::vector<cairo_text_cluster_t> clusters;
    clusters.reserve(run.clusters.size());
    for (const auto& [bytes, glyphs] : run.clusters) clusters.push_back({bytes, glyphs});
    cairo_show_text_glyphs(context_, run.text.data(), static_cast<int>(run.text.size()), glyphs_of(run).data(),
                           static_cast<int>(run.glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
                           run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
  }
}

void Painter::select_font(const FontFace& font) {
  auto found = fonts_.find(std::tie(font.file, font.index, font.variations));
  if (found == fonts_.end()) {
    const Handle<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
    FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(font.file.c_str()));
    FcPatternAddInteger(pattern.get(), FC_INDEX, font.index);
    if (!font.variations.empty()) {
      FcPatternAddString(pattern.get(), FC_FONT_VARIATIONS, reinterpret_cast<const FcChar8*>(font.variations.c_str()));
    }
    found = fonts_
                .emplace(std::tuple(font.file, font.index, font.variations),
                         cairo_ft_font_face_create_for_pattern(pattern.get()))
                .first;
  }
  cairo_set_font_face(context_, found->second.get());
}

}  // namespace deckle
