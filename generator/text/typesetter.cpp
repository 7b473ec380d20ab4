#include "text/typesetter.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <map>
#include <unordered_map>

#include "text/block_writer.hpp"
#include "text/font_map.hpp"
#include "text/hyphenator.hpp"
#include "text/line_room.hpp"
#include "text/units.hpp"

namespace deckle {
namespace {

/// In ems: a word is hyphenated only if its line would otherwise fall short by more.
constexpr double most_ragged = 2.5;
constexpr double most_justified = 1;

std::string shaping_key(const TextRequest& request) {
  std::string key = fmt::format("{}|{}|{}|{}|{}{}{}", request.font, request.language,
                                to_units(request.line_height.value_or(0)), to_units(request.letter_spacing),
                                request.bullets, request.hyphenator != nullptr, request.allow_fallback);
  for (const auto& [text, bold, italic, is_icon, styles, look] : request.spans) {
    key += '\0';
    for (const bool flag : {bold, italic, is_icon, look.underline, look.strike, look.small_caps})
      key += flag ? '1' : '0';
    if (!look.font.empty() || look.size != 1 || look.color || look.letter_spacing || look.rise != 0) {
      key += fmt::format("{}|{}|{}|{}|{}", look.font, look.size, look.rise, look.color ? look.color->hex() : "",
                         look.letter_spacing.value_or(-1));
    }
    key += '\0' + text;
  }
  return key;
}

std::string breaking_key(const TextRequest& request) {
  std::string key = fmt::format("{}|{}|{}|{}", to_units(request.width), request.wrap, static_cast<int>(request.align),
                                request.paragraph_gap);
  for (const Box& box : request.avoid) key += fmt::format("|{},{},{},{}", box.x, box.y, box.width, box.height);
  return key;
}

/// How far along the spare width a line starts.
double share_of_slack(TextAlign align, bool right_to_left) {
  if (align == TextAlign::center) return 0.5;
  return align == TextAlign::right || (align != TextAlign::left && right_to_left) ? 1 : 0;
}

/// Text that Pango has shaped, which can be broken to any width.
class ShapedText {
 public:
  ShapedText(const TextRequest& request, Paragraphs paragraphs, PangoContext* context, const FontChoice& font)
      : paragraphs_(std::move(paragraphs)),
        layout_(pango_layout_new(context)),
        wraps_simply_(wraps_simply(paragraphs_.text())) {
    pango_font_description_set_absolute_size(font.description(), units_per_em);
    pango_layout_set_font_description(layout_.get(), font.description());
    pango_layout_set_text(layout_.get(), paragraphs_.text().c_str(), -1);
    pango_layout_set_attributes(layout_.get(), paragraphs_.attributes());
    if (request.hyphenator) hyphen_points_ = request.hyphenator->points(paragraphs_.text());
  }

  TextBlock set(const TextRequest& request, LoadedFonts& loaded, const Location& font_at, const Location& text_at) {
    const bool justify = request.align == TextAlign::justify;
    // Locks of format 1 hold the places that Pango gives such text.
    const bool pango_wraps = request.wrap && (justify || request.letter_spacing != 0 || !wraps_simply_) &&
                             !request.bullets && !request.hyphenator && request.avoid.empty();
    const int width = pango_wraps ? to_units(request.width) : -1;
    if (width != -1 || pango_layout_get_width(layout_.get()) != -1) rows_.clear();
    pango_layout_set_width(layout_.get(), width);
    if (rows_.empty()) read_rows(request, pango_wraps && justify);

    TextBlock block;
    BlockWriter writer(request, paragraphs_, loaded, font_at, text_at);
    for (const Row& row : rows_) {
      if (row.shaped->is_paragraph_start != 0 && &row != &rows_.front()) block.size.height += request.paragraph_gap;
      add_row(row, request, request.wrap && !pango_wraps, writer, block);
    }
    return block;
  }

 private:
  /// One of Pango's lines, which is a whole paragraph unless Pango wraps. Lengths are in ems.
  struct Row {
    PangoLayoutLine* shaped;
    LineBreaker breaker;
    double baseline;
    double height;
    /// The size of its largest style, if that is larger than the text's own.
    double largest;
  };

  void read_rows(const TextRequest& request, bool justify) {
    pango_layout_set_justify(layout_.get(), justify ? TRUE : FALSE);
    for (const GSList* lines = pango_layout_get_lines_readonly(layout_.get()); lines; lines = lines->next) {
      auto* shaped = static_cast<PangoLayoutLine*>(lines->data);
      PangoRectangle logical;
      pango_layout_line_get_extents(shaped, nullptr, &logical);
      int pitch = 0;
      pango_layout_line_get_height(shaped, &pitch);
      // A line's own height leaves out the gap that the font wants. As in CSS, half goes above it and half below.
      const int gap = request.line_height ? 0 : std::max(0, pitch - logical.height);
      rows_.push_back({shaped, LineBreaker(*shaped, hyphen_points_), to_ems(gap / 2 - logical.y),
                       to_ems(logical.height + gap), largest_size(whole_line(*shaped), request)});
    }
  }

  [[nodiscard]] double largest_size(const Line& line, const TextRequest& request) const {
    const auto size_of = [&](const RunSlice& slice) {
      return request.spans[paragraphs_.span_at(slice.run->item->offset)].lettering.size;
    };
    return std::max(1.0, most_of(line.slices, size_of));
  }

  [[nodiscard]] int count_spaces(const Line& line, int from) const {
    int spaces = 0;
    for (const auto& [run, first, last, is_hyphenated] : line.slices) {
      for (int i = first; i < last; ++i) {
        const int offset = run->item->offset + run->glyphs->log_clusters[i];
        if (offset >= from && paragraphs_.character_at(offset) == ' ') ++spaces;
      }
    }
    return spaces;
  }

  void add_row(const Row& row, const TextRequest& request, bool wrap, BlockWriter& writer, TextBlock& block) const {
    const bool justify = wrap && request.align == TextAlign::justify;
    const bool right_to_left = row.shaped->resolved_dir == PANGO_DIRECTION_RTL;
    const int words_start = paragraphs_.after_marker(row.shaped->start_index);
    for (std::size_t start = 0; start == 0 || start < row.breaker.end();) {
      const Box strip{0, block.size.height, request.width, row.height};
      Box room = widest_free_part(strip, request.avoid);
      const double indent = room.x;
      const double hang = start > 0 ? to_ems(row.breaker.width_before(words_start)) : 0;
      room = {room.x + (right_to_left ? 0 : hang), room.y, room.width - hang, room.height};
      const auto [line, next] =
          wrap ? row.breaker.next_line(start, to_units(room.width), to_units(justify ? most_justified : most_ragged))
               : LineBreaker::Break{whole_line(*row.shaped), row.breaker.end()};
      const double width = to_ems(line.width);
      if (const double drop = line.width > to_units(room.width) ? drop_to_clear(strip, request.avoid) : 0; drop > 0) {
        block.size.height += drop;
        continue;
      }
      const int spaces = justify && next < row.breaker.end() ? count_spaces(line, words_start) : 0;
      const double slack = room.width - width;
      const double share = spaces > 0 ? 0 : share_of_slack(request.align, right_to_left);
      // Only a line that holds large words needs their height.
      const double factor = row.largest > 1 ? largest_size(line, request) / row.largest : 1;
      const Point pen{room.x + slack * share, room.y + row.baseline * factor};
      writer.add_line(line, pen, {words_start, spaces > 0 ? slack / spaces : 0}, block);
      if (block.line_bottoms.empty()) block.baseline = pen.y;
      block.size = {std::max(block.size.width, indent + hang + width), room.y + row.height * factor};
      block.line_bottoms.push_back(block.size.height);
      start = std::max(next, start + 1);
    }
  }

  Paragraphs paragraphs_;
  Handle<PangoLayout, g_object_unref> layout_;
  bool wraps_simply_;
  std::vector<int> hyphen_points_;
  std::vector<Row> rows_;
};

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
    const std::string key = shaping_key(request);
    if (blocks_.size() > most_blocks_) {
      std::erase_if(blocks_, [](const auto& entry) { return entry.second.expired(); });
      most_blocks_ = std::max(most_blocks_, 2 * blocks_.size());
    }
    std::weak_ptr<const TextBlock>& known = blocks_[breaking_key(request) + key];
    if (auto block = known.lock()) return block;
    auto block =
        std::make_shared<const TextBlock>(shaped(key, request, font_at).set(request, loaded_, font_at, text_at));
    known = block;
    return block;
  }

 private:
  const FontChoice& choice(const std::string& font, bool allow_fallback, const Location& where) {
    return choices_.try_emplace({font, allow_fallback}, font, fonts_, allow_fallback, where).first->second;
  }

  /// Fitting asks for the same text at several widths, so the latest are kept.
  ShapedText& shaped(const std::string& key, const TextRequest& request, const Location& font_at) {
    constexpr std::size_t most_kept = 64;
    if (const auto found = shaped_.find(key); found != shaped_.end()) return found->second;
    if (shaped_.size() == most_kept) shaped_.clear();
    const FontChoice& font = choice(request.font, request.allow_fallback, font_at);
    std::vector<const FontChoice*> fonts;
    for (const Span& span : request.spans) {
      const Lettering& look = span.lettering;
      fonts.push_back(look.font.empty() ? &font : &choice(look.font, request.allow_fallback, look.font_at));
    }
    return shaped_.try_emplace(key, request, Paragraphs(request, std::move(fonts), fonts_), context_.get(), font)
        .first->second;
  }

  const Fonts& fonts_;
  FontMap map_;
  Handle<PangoContext, g_object_unref> context_;
  std::map<std::pair<std::string, bool>, FontChoice> choices_;
  LoadedFonts loaded_;
  std::unordered_map<std::string, ShapedText> shaped_;
  /// Faces with the same text share one block. One that was only tried is freed.
  std::unordered_map<std::string, std::weak_ptr<const TextBlock>> blocks_;
  std::size_t most_blocks_ = 1000;
};

Typesetter::Typesetter(const Fonts& fonts) : engine_(std::make_unique<Engine>(fonts)) {}

Typesetter::~Typesetter() = default;

std::shared_ptr<const TextBlock> Typesetter::set(const TextRequest& request, const Location& font_at,
                                                 const Location& text_at) {
  return engine_->set(request, font_at, text_at);
}

}  // namespace deckle
