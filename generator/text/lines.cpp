#include "text/lines.hpp"

#include <algorithm>
#include <utility>

#include "core/lists.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

int level_of(const RunSlice& slice) { return slice.run->item->analysis.level; }

/// From the order of reading to that on the page, by rule L2 of Unicode's bidirectional algorithm.
void reorder(std::vector<RunSlice>& slices) {
  for (int level = most_of(slices, level_of); level > 0; --level) {
    const auto is_lower = [&](const RunSlice& slice) { return level_of(slice) < level; };
    for (auto first = slices.begin(); first != slices.end();) {
      const auto last = std::find_if(first, slices.end(), is_lower);
      std::reverse(first, last);
      first = std::find_if_not(last, slices.end(), is_lower);
    }
  }
}

}  // namespace

Line whole_line(const PangoLayoutLine& line) {
  Line whole;
  for (const GSList* runs = line.runs; runs; runs = runs->next) {
    auto* run = static_cast<PangoGlyphItem*>(runs->data);
    whole.slices.push_back({run, 0, run->glyphs->num_glyphs});
    whole.width += pango_glyph_string_get_width(run->glyphs);
  }
  return whole;
}

PangoGlyphInfo hyphen_of(const PangoGlyphItem& run) {
  hb_font_t* font = pango_font_get_hb_font(run.item->analysis.font);
  PangoGlyphInfo hyphen{};
  hb_font_get_nominal_glyph(font, '-', &hyphen.glyph);
  hyphen.geometry.width = hb_font_get_glyph_h_advance(font, hyphen.glyph);
  return hyphen;
}

bool wraps_simply(std::string_view text) {
  for (std::size_t position = 0; position < text.size();) {
    const char32_t c = next_code_point(text, position).value_or(0);
    const bool latin_greek_or_cyrillic = (c >= ' ' || c == '\n') && c < 0x530 && c != 0x85 && c != 0xAD;
    const bool punctuation_or_icon = (c >= 0x2010 && c <= 0x2027) || c == 0xFFFC;
    if (!latin_greek_or_cyrillic && !punctuation_or_icon) return false;
  }
  return true;
}

LineBreaker::LineBreaker(const PangoLayoutLine& paragraph, std::span<const int> hyphen_points) {
  const char* text = pango_layout_get_text(paragraph.layout);
  int count = 0;
  const PangoLogAttr* attributes = pango_layout_get_log_attrs_readonly(paragraph.layout, &count);
  std::vector<RunSlice> runs = whole_line(paragraph).slices;
  std::ranges::sort(runs, {}, [](const RunSlice& slice) { return slice.run->item->offset; });
  cells_.reserve(static_cast<std::size_t>(sum_of(runs, &RunSlice::last)));
  const char* previous = text;
  for (const RunSlice& slice : runs) {
    const bool is_reversed = level_of(slice) % 2 == 1;
    for (int step = 0; step < slice.last; ++step) {
      const int glyph = is_reversed ? slice.last - 1 - step : step;
      const int offset = slice.run->item->offset + slice.run->glyphs->log_clusters[glyph];
      const char* character = text + offset;
      // There is an attribute for each character, and glyphs are indexed by byte.
      attributes += g_utf8_pointer_to_offset(previous, character);
      const bool starts_cluster = character != std::exchange(previous, character) && !cells_.empty();
      const bool splits_word =
          starts_cluster && !is_reversed &&
          (std::string_view(text, character).ends_with("\u00AD") || std::ranges::binary_search(hyphen_points, offset));
      const PangoGlyphInfo hyphen = splits_word ? hyphen_of(*cells_.back().run) : PangoGlyphInfo{};
      cells_.push_back({slice.run, glyph, offset, slice.run->glyphs->glyphs[glyph].geometry.width, *character == ' ',
                        splits_word ? hyphen.glyph != 0 : starts_cluster && attributes->is_line_break != 0,
                        hyphen.geometry.width});
    }
  }
}

LineBreaker::Break LineBreaker::next_line(std::size_t start, int width, int ragged) const {
  std::size_t between_words = start;
  std::size_t in_word = start;
  long used = 0;
  long used_by_words = 0;
  for (std::size_t i = start; i < end(); ++i) {
    const Cell& cell = cells_[i];
    if (cell.may_start_line && cell.hyphen == 0) {
      between_words = i;
      used_by_words = used;
    } else if (cell.may_start_line && (used + cell.hyphen <= width || std::max(between_words, in_word) == start)) {
      in_word = i;
    }
    used += cell.width;
    if (used <= width || cell.is_space || std::max(between_words, in_word) == start) continue;
    const bool splits = in_word > between_words && (between_words == start || width - used_by_words > ragged);
    return {line_of(start, splits ? in_word : between_words), splits ? in_word : between_words};
  }
  return {line_of(start, end()), end()};
}

Line LineBreaker::line_of(std::size_t start, std::size_t end) const {
  Line line;
  line.width = end < cells_.size() ? cells_[end].hyphen : 0;
  const bool is_hyphenated = line.width > 0;
  while (end > start && cells_[end - 1].is_space) --end;
  for (const Cell& cell : std::span(cells_).subspan(start, end - start)) {
    if (line.slices.empty() || line.slices.back().run != cell.run)
      line.slices.push_back({cell.run, cell.glyph, cell.glyph});
    RunSlice& slice = line.slices.back();
    slice = {cell.run, std::min(slice.first, cell.glyph), std::max(slice.last, cell.glyph + 1)};
    line.width += cell.width;
  }
  if (!line.slices.empty()) line.slices.back().is_hyphenated = is_hyphenated;
  reorder(line.slices);
  return line;
}

int LineBreaker::width_before(int offset) const {
  int width = 0;
  for (std::size_t i = 0; i < end() && cells_[i].offset < offset; ++i) width += cells_[i].width;
  return width;
}

}  // namespace deckle
