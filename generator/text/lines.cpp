#include "text/lines.hpp"

#include "core/unicode.hpp"

namespace deckle {
namespace {

struct Cell {
  PangoGlyphItem* run;
  int glyph;
  int width;
  bool is_space;
  bool may_start_line;
};

std::vector<Cell> cells_of(const PangoLayoutLine& paragraph) {
  const char* text = pango_layout_get_text(paragraph.layout);
  int count = 0;
  const PangoLogAttr* attributes = pango_layout_get_log_attrs_readonly(paragraph.layout, &count);
  std::vector<Cell> cells;
  const char* previous = text;
  for (const RunSlice& slice : whole_line(paragraph)) {
    for (int glyph = slice.first; glyph < slice.last; ++glyph) {
      const char* character = text + slice.run->item->offset + slice.run->glyphs->log_clusters[glyph];
      // There is an attribute for each character, and glyphs are indexed by byte.
      attributes += g_utf8_pointer_to_offset(previous, character);
      cells.push_back({slice.run, glyph, slice.run->glyphs->glyphs[glyph].geometry.width, *character == ' ',
                       character != previous && attributes->is_line_break != 0});
      previous = character;
    }
  }
  return cells;
}

}  // namespace

Line whole_line(const PangoLayoutLine& line) {
  Line slices;
  for (const GSList* runs = line.runs; runs; runs = runs->next) {
    auto* run = static_cast<PangoGlyphItem*>(runs->data);
    slices.push_back({run, 0, run->glyphs->num_glyphs});
  }
  return slices;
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

std::vector<Line> wrap_line(const PangoLayoutLine& paragraph, int width) {
  const std::vector<Cell> cells = cells_of(paragraph);
  std::vector<Line> lines;
  std::size_t start = 0;
  do {
    std::size_t end = cells.size();
    std::size_t last_break = start;
    long used = 0;
    for (std::size_t i = start; i < end; ++i) {
      if (cells[i].may_start_line) last_break = i;
      used += cells[i].width;
      if (used > width && !cells[i].is_space && last_break > start) end = last_break;
    }
    std::size_t inked_end = end;
    while (inked_end > start && cells[inked_end - 1].is_space) --inked_end;
    Line& line = lines.emplace_back();
    for (std::size_t i = start; i < inked_end; ++i) {
      if (line.empty() || line.back().run != cells[i].run) {
        line.push_back({cells[i].run, cells[i].glyph, cells[i].glyph});
      }
      ++line.back().last;
    }
    start = end;
  } while (start < cells.size());
  return lines;
}

}  // namespace deckle
