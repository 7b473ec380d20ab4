#include "text/typesetter.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "text/font_choice.hpp"
#include "text/font_map.hpp"
#include "text/lines.hpp"

namespace deckle {
namespace {

/// All text is shaped at this one size and scaled afterwards, so each face is loaded once.
constexpr double units_per_em = 32 * PANGO_SCALE;
constexpr double icon_height = 0.85;
constexpr double icon_bearing = 0.05;
constexpr std::string_view icon_placeholder = "\uFFFC";

int to_units(double ems) { return static_cast<int>(std::lround(std::clamp(ems * units_per_em, -1e9, 1e9))); }
double to_ems(int units) { return units / units_per_em; }
Box to_ems(const PangoRectangle& box) { return {to_ems(box.x), to_ems(box.y), to_ems(box.width), to_ems(box.height)}; }

std::string cache_key(const TextRequest& request) {
  std::string key = fmt::format("{}|{}|{}|{}|{}|{}|{}", request.font, to_units(request.width), request.wrap,
                                static_cast<int>(request.align), to_units(request.line_height.value_or(0)),
                                to_units(request.letter_spacing), request.allow_fallback);
  for (const Span& span : request.spans) {
    key += {'\0', static_cast<char>('0' + (span.bold ? 1 : 0) + (span.italic ? 2 : 0) + (span.is_icon ? 4 : 0))};
    key += span.text;
  }
  return key;
}

/// The spans as Pango takes them: plain text and attributes, so that users' text is never read as Pango markup.
class Paragraphs {
 public:
  Paragraphs(const TextRequest& request, const FontChoice& font)
      : spans_(request.spans), attributes_(pango_attr_list_new()) {
    for (const Span& span : spans_) {
      const std::size_t start = text_.size();
      starts_.push_back(start);
      text_ += span.is_icon ? icon_placeholder : span.text;
      if (span.bold) {
        add(pango_attr_weight_new(std::max(pango_font_description_get_weight(font.description()), PANGO_WEIGHT_BOLD)),
            start);
      }
      if (span.italic) add(pango_attr_style_new(PANGO_STYLE_ITALIC), start);
      if (!span.is_icon) continue;
      const double width = icon_height * request.icon_aspects.at(span.text) + 2 * icon_bearing;
      const PangoRectangle room{0, -to_units(icon_height), to_units(width), to_units(icon_height)};
      add(pango_attr_shape_new(&room, &room), start);
      // "+2{sword}" and "2 {coin}" stay on one line.
      const bool follows_number = start > 1 && text_[start - 1] == ' ' && is_digit(text_[start - 2]);
      if (start > 0 && (text_[start - 1] > ' ' || follows_number)) add(pango_attr_allow_breaks_new(FALSE), start - 1);
    }
    if (request.line_height) add(pango_attr_line_height_new_absolute(to_units(*request.line_height)), 0);
    if (request.letter_spacing != 0) add(pango_attr_letter_spacing_new(to_units(request.letter_spacing)), 0);
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] PangoAttrList* attributes() const { return attributes_.get(); }

  [[nodiscard]] const Span& span_at(int offset) const {
    const auto after = std::upper_bound(starts_.begin(), starts_.end(), static_cast<std::size_t>(offset));
    return spans_[static_cast<std::size_t>(after - starts_.begin() - 1)];
  }

  [[nodiscard]] char32_t character_at(int offset) const { return g_utf8_get_char(text_.c_str() + offset); }

 private:
  void add(PangoAttribute* attribute, std::size_t start) {
    attribute->start_index = static_cast<guint>(start);
    attribute->end_index = static_cast<guint>(text_.size());
    pango_attr_list_insert(attributes_.get(), attribute);
  }

  const std::vector<Span>& spans_;
  std::string text_;
  std::vector<std::size_t> starts_;
  Handle<PangoAttrList, pango_attr_list_unref> attributes_;
};

/// Fills in the run's text, and which of its bytes each glyph stands for.
void add_clusters(const RunSlice& slice, std::string_view text, GlyphRun& run) {
  const PangoItem& item = *slice.run->item;
  const PangoGlyphString& glyphs = *slice.run->glyphs;
  // Only a left-to-right run is ever sliced.
  const int end = slice.last < glyphs.num_glyphs ? glyphs.log_clusters[slice.last] : item.length;
  const int start = slice.first > 0 ? glyphs.log_clusters[slice.first] : 0;
  run.text = text.substr(static_cast<std::size_t>(item.offset) + static_cast<std::size_t>(start),
                         static_cast<std::size_t>(end - start));
  int offset = start;
  run.clusters.push_back({0, 0});
  for (int step = 0; step < slice.last - slice.first; ++step) {
    const int i = run.right_to_left ? slice.last - 1 - step : slice.first + step;
    if (glyphs.log_clusters[i] > offset) {
      run.clusters.back().bytes = glyphs.log_clusters[i] - offset;
      run.clusters.push_back({0, 0});
      offset = glyphs.log_clusters[i];
    }
    if (glyphs.glyphs[i].glyph != PANGO_GLYPH_EMPTY) ++run.clusters.back().glyphs;
  }
  run.clusters.back().bytes = end - offset;
}

double width_of(const Line& line) {
  double width = 0;
  for (const RunSlice& slice : line) {
    for (int i = slice.first; i < slice.last; ++i) width += to_ems(slice.run->glyphs->glyphs[i].geometry.width);
  }
  return width;
}

bool has_shape(const GSList* attributes) {
  return attributes && (static_cast<PangoAttribute*>(attributes->data)->klass->type == PANGO_ATTR_SHAPE ||
                        has_shape(attributes->next));
}

/// Around the line's ink and icons, from the start of its baseline; nothing for a blank line.
std::optional<Box> ink_of(const Line& line) {
  std::optional<Box> ink;
  double x = 0;
  for (const RunSlice& slice : line) {
    PangoRectangle inked;
    PangoRectangle logical;
    pango_glyph_string_extents_range(slice.run->glyphs, slice.first, slice.last, slice.run->item->analysis.font, &inked,
                                     &logical);
    const bool is_icon = has_shape(slice.run->item->analysis.extra_attrs);
    const Box box = is_icon ? Box{x, -icon_height, to_ems(logical.width), icon_height}
                            : Transform::translation({x, 0}).bounds(to_ems(inked));
    if (box.width > 0) ink = ink ? ink->united(box) : box;
    x += to_ems(logical.width);
  }
  // The tail of an italic f may hang over the end of its line; that does not count.
  return ink ? std::optional(ink->intersected({0, ink->y, x, ink->height})) : std::nullopt;
}

/// How far along the spare width a line starts.
double share_of_slack(TextAlign align, bool right_to_left) {
  if (align == TextAlign::center) return 0.5;
  return align == TextAlign::right || (align != TextAlign::left && right_to_left) ? 1 : 0;
}

}  // namespace

class Typesetter::Engine {
 public:
  explicit Engine(const Fonts& fonts) : fonts_(fonts), map_(make_font_map(fonts)) {
    context_.reset(pango_font_map_create_context(map_.get()));
    // Hinting would tie line breaks to a resolution, and the language would tie glyphs to the user's locale.
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    pango_context_set_language(context_.get(), pango_language_from_string("en"));
  }

  std::shared_ptr<const TextBlock> set(const TextRequest& request, const Location& font_at, const Location& text_at) {
    auto& block = blocks_[cache_key(request)];
    if (block) return block;
    const FontChoice& font =
        choices_
            .try_emplace({request.font, request.allow_fallback}, request.font, fonts_, request.allow_fallback, font_at)
            .first->second;
    const Paragraphs paragraphs(request, font);
    return block = std::make_shared<const TextBlock>(shape({request, font, paragraphs, font_at, text_at}));
  }

 private:
  struct Job {
    const TextRequest& request;
    const FontChoice& font;
    const Paragraphs& paragraphs;
    const Location& font_at;
    const Location& text_at;
  };

  TextBlock shape(const Job& job) {
    const Handle<PangoLayout, g_object_unref> layout(pango_layout_new(context_.get()));
    pango_font_description_set_absolute_size(job.font.description(), units_per_em);
    pango_layout_set_font_description(layout.get(), job.font.description());
    pango_layout_set_text(layout.get(), job.paragraphs.text().c_str(), -1);
    pango_layout_set_attributes(layout.get(), job.paragraphs.attributes());
    const TextRequest& request = job.request;
    const bool justify = request.align == TextAlign::justify;
    const bool we_wrap = request.wrap && !justify && request.letter_spacing == 0 && wraps_simply(job.paragraphs.text());
    pango_layout_set_width(layout.get(), request.wrap && !we_wrap ? to_units(request.width) : -1);
    pango_layout_set_justify(layout.get(), justify ? TRUE : FALSE);

    TextBlock block;
    for (const GSList* lines = pango_layout_get_lines_readonly(layout.get()); lines; lines = lines->next) {
      auto* shaped = static_cast<PangoLayoutLine*>(lines->data);
      PangoRectangle logical;
      pango_layout_line_get_extents(shaped, nullptr, &logical);
      int pitch = 0;
      pango_layout_line_get_height(shaped, &pitch);
      // A line's own height leaves out the gap that the font wants. As in CSS, half goes above it and half below.
      const int gap = request.line_height ? 0 : std::max(0, pitch - logical.height);
      const double share = share_of_slack(request.align, shaped->resolved_dir == PANGO_DIRECTION_RTL);
      for (const Line& line :
           we_wrap ? wrap_line(*shaped, to_units(request.width)) : std::vector<Line>(1, whole_line(*shaped))) {
        const double width = width_of(line);
        Point pen{(request.width - width) * share, block.size.height + to_ems(gap / 2 - logical.y)};
        if (const auto ink = ink_of(line)) block.line_inks.push_back(Transform::translation(pen).bounds(*ink));
        for (const RunSlice& slice : line) add_run(job, slice, pen, block);
        block.size = {std::max(block.size.width, width), block.size.height + to_ems(logical.height + gap)};
      }
    }
    return block;
  }

  void add_run(const Job& job, const RunSlice& slice, Point& pen, TextBlock& block) {
    const PangoGlyphItem* item = slice.run;
    const PangoItem& source = *item->item;
    if (!source.analysis.font) throw Error(job.font_at, "no font at all is installed", fonts_.hint_for(default_font));
    const LoadedFont& font = loaded_.try_emplace(source.analysis.font, source.analysis.font).first->second;
    const bool strict = !job.request.allow_fallback;
    const bool is_named = job.font.names(font);
    GlyphRun run{font.face, {}, {}, {}, source.analysis.level % 2 == 1};
    run.glyphs.reserve(static_cast<std::size_t>(slice.last - slice.first));
    for (int i = slice.first; i < slice.last; ++i) {
      PangoGlyphInfo& glyph = item->glyphs->glyphs[i];
      const int offset = source.offset + item->glyphs->log_clusters[i];
      const Span& span = job.paragraphs.span_at(offset);
      const char32_t character = job.paragraphs.character_at(offset);
      const Point position = pen + Point{to_ems(glyph.geometry.x_offset), to_ems(glyph.geometry.y_offset)};
      pen.x += to_ems(glyph.geometry.width);
      if (span.is_icon) {
        const double width = icon_height * job.request.icon_aspects.at(span.text);
        block.icons.push_back({span.text, {position.x + icon_bearing, position.y - icon_height, width, icon_height}});
      }
      if (span.is_icon || glyph.glyph == PANGO_GLYPH_EMPTY) continue;
      const bool unknown = (glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0;
      if (strict && g_unichar_isspace(character) == 0) {
        if (unknown || !is_named) throw job.font.missing_glyph(character, unknown ? nullptr : &font, job.text_at);
        job.font.check_style(font, span, job.font_at);
      }
      if (unknown) glyph.glyph = g_unichar_isspace(character) != 0 ? PANGO_GLYPH_EMPTY : 0;
      if (glyph.glyph != PANGO_GLYPH_EMPTY) run.glyphs.push_back({glyph.glyph, position});
    }
    if (run.glyphs.empty()) return;
    add_clusters(slice, job.paragraphs.text(), run);
    block.runs.push_back(std::move(run));
  }

  const Fonts& fonts_;
  FontMap map_;
  Handle<PangoContext, g_object_unref> context_;
  std::map<std::pair<std::string, bool>, FontChoice> choices_;
  std::unordered_map<PangoFont*, LoadedFont> loaded_;
  std::unordered_map<std::string, std::shared_ptr<const TextBlock>> blocks_;
};

Typesetter::Typesetter(const Fonts& fonts) : engine_(std::make_unique<Engine>(fonts)) {}

Typesetter::~Typesetter() = default;

std::shared_ptr<const TextBlock> Typesetter::set(const TextRequest& request, const Location& font_at,
                                                 const Location& text_at) {
  return engine_->set(request, font_at, text_at);
}

}  // namespace deckle
