#include "text/block_writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/wording.hpp"
#include "text/units.hpp"

namespace deckle {
namespace {

/// In ems, down from the baseline to the top of each.
constexpr double underline_top = 0.11;
constexpr double strike_top = -0.3;
constexpr double rule_thickness = 0.06;

/// Fills in the run's text, and which of its bytes each glyph stands for.
void add_clusters(const RunSlice& slice, std::string_view text, GlyphRun& run) {
  const PangoItem& item = *slice.run->item;
  const PangoGlyphString& glyphs = *slice.run->glyphs;
  const auto offset_of = [&](int i) { return i >= 0 && i < glyphs.num_glyphs ? glyphs.log_clusters[i] : item.length; };
  const int start = offset_of(run.right_to_left ? slice.last - 1 : slice.first);
  const int end = offset_of(run.right_to_left ? slice.first - 1 : slice.last);
  run.text = text.substr(static_cast<std::size_t>(item.offset) + static_cast<std::size_t>(start),
                         static_cast<std::size_t>(end - start));
  int offset = start;
  run.clusters.reserve(run.glyphs.size());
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

/// Around a slice's ink, from the start of its baseline.
Box ink_of(const RunSlice& slice, const LoadedFont& font) {
  PangoRectangle inked;
  PangoRectangle logical;
  pango_glyph_string_extents_range(slice.run->glyphs, slice.first, slice.last, font.keep_alive.get(), &inked, &logical);
  // Cairo 1.16 gives a bitmap's size as it is stored.
  return to_ems(font.face->has_colors ? logical : inked);
}

}  // namespace

void BlockWriter::add_line(const Line& line, Point pen, const Justification& justification, TextBlock& block) {
  const double left = pen.x;
  std::optional<Box> ink;
  for (const RunSlice& slice : line.slices) {
    const PangoItem& item = *slice.run->item;
    const Span& span = request_.spans[paragraphs_.span_at(item.offset)];
    const Lettering& look = span.lettering;
    const Point start{pen.x, pen.y - look.rise};
    Point raised = start;
    add_run(slice, raised, justification, block);
    pen.x = raised.x;
    const double width = pen.x - start.x;
    Box box = span.is_icon ? Box{0, -icon_height * look.size, width, icon_height * look.size}
                           : ink_of(slice, loaded_.at(item.analysis.font));
    if (box.width > 0 && (slice.is_hyphenated || justification.extra > 0)) box.width = width - box.x;
    box = Transform::translation(start).bounds(box);
    if (box.width > 0) ink = ink ? ink->united(box) : box;
    const bool is_first = block.line_bottoms.empty() && &slice == &line.slices.front();
    const double size = look.rise == 0 ? look.size : 1;
    block.least_size = is_first ? size : std::min(block.least_size, size);
    for (const auto& [wanted, top] : {std::pair(look.underline, underline_top), std::pair(look.strike, strike_top)}) {
      if (!wanted) continue;
      block.rules.push_back(
          {Path::rectangle({start.x, start.y + top * look.size, width, rule_thickness * look.size}), look.color});
    }
  }
  // The tail of an italic f may hang over the end of its line; that does not count.
  if (ink) block.line_inks.push_back(ink->intersected({left, ink->y, pen.x - left, ink->height}));
}

void BlockWriter::add_run(const RunSlice& slice, Point& pen, const Justification& justification, TextBlock& block) {
  const PangoItem& item = *slice.run->item;
  if (!item.analysis.font)
    throw Error(font_at_, "no font at all is installed", "install Lato (the package is fonts-lato)");
  const LoadedFont& font = loaded_.try_emplace(item.analysis.font, item.analysis.font).first->second;
  const std::size_t number = paragraphs_.span_at(item.offset);
  const Span& span = request_.spans[number];
  // Pango fakes small capitals with a smaller font, so each run has its own size.
  GlyphRun run{font.face, {}, {}, {}, item.analysis.level % 2 == 1, font.size, 0, span.lettering.color};
  run.glyphs.reserve(static_cast<std::size_t>(slice.last - slice.first));
  bool is_first = true;
  for (int i = slice.first; i < slice.last; ++i) {
    PangoGlyphInfo& glyph = slice.run->glyphs->glyphs[i];
    const int offset = item.offset + slice.run->glyphs->log_clusters[i];
    const char32_t character = paragraphs_.character_at(offset);
    const Point position = pen + Point{to_ems(glyph.geometry.x_offset), to_ems(glyph.geometry.y_offset)};
    pen.x +=
        to_ems(glyph.geometry.width) + (character == ' ' && offset >= justification.from ? justification.extra : 0);
    if (span.is_icon) {
      const double height = icon_height * span.lettering.size;
      // Icons that touch may share a run.
      const std::size_t own = paragraphs_.span_at(offset);
      block.icons.push_back({own,
                             {position.x + icon_bearing * span.lettering.size, position.y - height,
                              height * request_.icon_aspects.at(request_.spans[own].text), height}});
    }
    if (span.is_icon || glyph.glyph == PANGO_GLYPH_EMPTY) continue;
    const bool is_space = g_unichar_isspace(character) != 0;
    if (!request_.allow_fallback && !is_space) check(glyph.glyph, font, offset, std::exchange(is_first, false));
    if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) glyph.glyph = is_space ? PANGO_GLYPH_EMPTY : 0;
    if (glyph.glyph != PANGO_GLYPH_EMPTY) run.glyphs.push_back({glyph.glyph, position});
  }
  if (run.glyphs.empty()) return;
  if (font.shipped_shapes) {
    run.shapes =
        sum_of(run.glyphs, [&](const GlyphRun::Glyph& own) { return font.shipped_shapes->digest_of(own.index); });
  }

  add_clusters(slice, paragraphs_.text(), run);
  if (slice.is_hyphenated) {
    const PangoGlyphInfo hyphen = hyphen_of(*slice.run);
    run.glyphs.push_back({hyphen.glyph, pen});
    run.text += '-';
    run.clusters.push_back({1, 1});
    pen.x += to_ems(hyphen.geometry.width);
  }
  run.end = pen.x;
  block.runs.push_back(std::move(run));
}

void BlockWriter::check(PangoGlyph glyph, const LoadedFont& font, int offset, bool is_first) const {
  const bool is_unknown = (glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0;
  if (!is_first && !is_unknown && !font.color_shapes) return;
  const std::size_t number = paragraphs_.span_at(offset);
  const FontChoice& choice = paragraphs_.font_of(number);
  const char32_t character = paragraphs_.character_at(offset);
  const bool is_blank = !is_unknown && font.color_shapes && font.color_shapes->of(glyph).is_blank() &&
                        !font.color_shapes->draws(character);
  if (is_unknown || !choice.names(font)) {
    throw choice.missing_glyph(character, is_unknown || is_blank ? nullptr : &font, text_at_);
  }
  const Span& span = request_.spans[number];
  const Location& font_at = span.lettering.font.empty() ? font_at_ : span.lettering.font_at;
  if (is_blank) {
    throw Error(font_at,
                fmt::format("the font {} keeps U+{:04X} in a colour format that cannot be drawn",
                            quote(font.families.front()), static_cast<std::uint32_t>(character)),
                "COLRv1 and SVG glyphs are not read; use the font's bitmap or COLRv0 edition");
  }
  choice.check_style(font, span, font_at);
}

}  // namespace deckle
