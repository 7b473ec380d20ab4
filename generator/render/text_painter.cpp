#include "render/text_painter.hpp"

#include <cairo-ft.h>

#include "render/shapes.hpp"

namespace deckle {
namespace {

std::vector<cairo_glyph_t> glyphs_of(const GlyphRun& run) {
  std::vector<cairo_glyph_t> glyphs;
  glyphs.reserve(run.glyphs.size());
  for (const auto& [index, position] : run.glyphs) glyphs.push_back({index, position.x, position.y});
  return glyphs;
}

}  // namespace

void TextPainter::prepare(cairo_t* context) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(context, options.get());
  cairo_set_font_size(context, 1);
}

void TextPainter::paint(cairo_t* context, const Text& text) {
  if (text.outline) {
    for (const GlyphRun& run : text.block->runs) {
      select_font(context, *run.font);
      cairo_glyph_path(context, glyphs_of(run).data(), static_cast<int>(run.glyphs.size()));
    }
    stroke_with(context, *text.outline);
  }
  set_source(context, text.color);
  for (const GlyphRun& run : text.block->runs) {
    select_font(context, *run.font);
    std::vector<cairo_text_cluster_t> clusters;
    clusters.reserve(run.clusters.size());
    for (const auto& [bytes, glyphs] : run.clusters) clusters.push_back({bytes, glyphs});
    cairo_show_text_glyphs(context, run.text.data(), static_cast<int>(run.text.size()), glyphs_of(run).data(),
                           static_cast<int>(run.glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
                           run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
  }
}

void TextPainter::select_font(cairo_t* context, const FontFace& font) {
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
  cairo_set_font_face(context, found->second.get());
}

}  // namespace deckle
