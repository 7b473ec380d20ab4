#include "text/paragraphs.hpp"

#include <utility>

#include "core/unicode.hpp"
#include "text/units.hpp"

namespace deckle {
namespace {

constexpr std::string_view icon_placeholder = "\uFFFC";
constexpr std::string_view bullet = "• ";

/// Pango looks for these in a family called "emoji", whichever families were named.
bool makes_emoji(char32_t c) {
  const bool is_flag = c >= 0x1F1E6 && c <= 0x1F1FF;
  const bool is_pictograph =
      (c >= 0x231A && c <= 0x2B55 && (c < 0x2329 || c > 0x232A)) || (c >= 0x1F000 && c < 0x20000);
  // The others that can take a skin tone are wide.
  constexpr std::u32string_view hands_and_figures = U"☝⛹✌✍🏋🏌🕴🕵🖐";
  return c == 0xFE0F || c == 0x20E3 || is_flag || hands_and_figures.find(c) != std::u32string_view::npos ||
         (is_pictograph && g_unichar_iswide(c) != 0);
}

/// Nothing where Pango chooses well by itself.
const std::string* family_to_insist_on(std::u32string_view cluster, const Names& families, const Fonts& fonts) {
  const auto family = std::ranges::find_if(families, [&](const auto& name) { return fonts.family_has(name, cluster); });
  if (family == families.end()) return nullptr;
  const bool falls_back_on_colors = family != families.begin() && fonts.family_has_colors(*family);
  return falls_back_on_colors || std::ranges::any_of(cluster, makes_emoji) ? &*family : nullptr;
}

}  // namespace

Paragraphs::Paragraphs(const TextRequest& request, std::vector<const FontChoice*> choices, const Fonts& fonts)
    : choices_(std::move(choices)), has_bullets_(request.bullets), attributes_(pango_attr_list_new()) {
  if (request.line_height) add(pango_attr_line_height_new_absolute(to_units(*request.line_height)), 0);
  if (request.letter_spacing != 0) add(pango_attr_letter_spacing_new(to_units(request.letter_spacing)), 0);
  if (request.language != "en") add(pango_attr_language_new(pango_language_from_string(request.language.c_str())), 0);
  for (const Span& span : request.spans) add_span(span, *choices_[starts_.size()], request);
  keep_terms_whole();
  choose_emoji_fonts(fonts);
}

void Paragraphs::add_span(const Span& span, const FontChoice& font, const TextRequest& request) {
  const std::size_t start = starts_.emplace_back(text_.size());
  const Lettering& look = span.lettering;
  if (span.is_icon) {
    add_icon(request.icon_aspects.at(span.text), look.size);
  } else {
    text_ += span.text;
  }
  for (auto dash = text_.find("- ", start); has_bullets_ && dash != std::string::npos;
       dash = text_.find("- ", dash + 1)) {
    if (dash == 0 || text_[dash - 1] == '\n') text_.replace(dash, 2, bullet);
  }
  const auto apply = [&](PangoAttribute* attribute) { add(attribute, start, text_.size()); };
  if (!look.font.empty() || look.size != 1) {
    pango_font_description_set_absolute_size(font.description(), std::round(look.size * units_per_em));
    apply(pango_attr_font_desc_new(font.description()));
  }
  if (span.bold) apply(pango_attr_font_desc_new(font.bolder()));
  if (span.italic) apply(pango_attr_style_new(PANGO_STYLE_ITALIC));
  if (look.small_caps) apply(pango_attr_variant_new(PANGO_VARIANT_SMALL_CAPS));
  if (look.letter_spacing) apply(pango_attr_letter_spacing_new(to_units(*look.letter_spacing)));
  if (request.line_height && look.size != 1) {
    apply(pango_attr_line_height_new_absolute(to_units(*request.line_height * look.size)));
  }
  // The colour is never drawn. It makes Pango end a run here, and keep the kerning.
  if (look.color || look.underline || look.strike || look.rise != 0)
    apply(pango_attr_foreground_new(static_cast<guint16>(starts_.size()), 0, 0));
}

void Paragraphs::add_icon(double aspect, double size) {
  const std::size_t start = text_.size();
  text_ += icon_placeholder;
  const int height = to_units(icon_height * size);
  const PangoRectangle room{0, -height, to_units((icon_height * aspect + 2 * icon_bearing) * size), height};
  add(pango_attr_shape_new(&room, &room), start, text_.size());
}

/// Unicode lets a line break on either side of an icon, and after a dash or a slash, whatever follows. These stay on
/// one line: "+2{sword}", "2 {coin}", "{coin}{coin}", "{coin}2", "–2", "2–3" and "+1/+1".
void Paragraphs::keep_terms_whole() {
  constexpr char32_t icon = 0xFFFC;
  const auto is_figure = [](char32_t c) { return c >= '0' && c <= '9'; };
  const auto is_dash = [](char32_t c) { return c >= 0x2010 && c <= 0x2014; };
  const auto clings = [](char32_t c) { return g_unichar_isspace(c) == 0 && g_unichar_iswide(c) == 0 && c != 0x200B; };
  char32_t earlier = ' ';
  char32_t before = ' ';
  for (std::size_t previous = 0, position = 0; position < text_.size();) {
    const std::size_t start = position;
    const char32_t c = next_code_point(text_, position).value_or(' ');
    const bool is_sign = is_dash(before) && (earlier == ' ' || earlier == '\n' || earlier == '(' || earlier == '/');
    const bool joins = c == icon        ? clings(before) || (before == ' ' && is_figure(earlier))
                       : before == icon ? clings(c)
                       : is_sign        ? is_figure(c) || (c >= 'X' && c <= 'Z')
                       : before == U'–' ? is_figure(c)
                                        : before == '/' && is_figure(earlier) && (is_dash(c) || c == '+' || c == U'−');
    if (joins) add(pango_attr_allow_breaks_new(FALSE), previous, position);
    previous = start;
    earlier = std::exchange(before, c);
  }
}

/// Gives each emoji to the first named family that has it. Whatever else falls back on a colour font is set apart too,
/// or Pango would take the spaces beside it from that font, where they are as wide as an emoji.
void Paragraphs::choose_emoji_fonts(const Fonts& fonts) {
  const bool may_fall_back_on_colors = std::ranges::any_of(choices_, &FontChoice::has_color_fallback);
  if (!may_fall_back_on_colors && g_str_is_ascii(text_.c_str()) != 0) return;
  std::u32string characters;
  std::vector<std::size_t> offsets;
  for (std::size_t position = 0; position < text_.size();) {
    offsets.push_back(position);
    characters += next_code_point(text_, position).value_or(' ');
  }
  if (!may_fall_back_on_colors && std::ranges::none_of(characters, makes_emoji)) return;
  offsets.push_back(text_.size());
  std::vector<PangoLogAttr> boundaries(offsets.size());
  pango_default_break(text_.c_str(), -1, nullptr, boundaries.data(), static_cast<int>(boundaries.size()));
  struct FamilyRun {
    std::size_t start;
    std::size_t end;
    const std::string* family;
  };
  std::vector<FamilyRun> family_runs;
  for (std::size_t first = 0, end = 1; end < offsets.size(); ++end) {
    if (boundaries[end].is_cursor_position == 0) continue;
    const std::u32string_view cluster = std::u32string_view(characters).substr(first, end - first);
    const std::size_t start = offsets[std::exchange(first, end)];
    const std::size_t span = span_at(static_cast<int>(start));
    const std::string* family = family_to_insist_on(cluster, font_of(span).families(), fonts);
    if (!family) continue;
    // A span's own font would override a family that starts before it.
    const bool goes_on = !family_runs.empty() && family_runs.back().end == start &&
                         family_runs.back().family == family && start != starts_[span];
    if (!goes_on) family_runs.push_back({start, start, family});
    family_runs.back().end = offsets[end];
  }
  for (const auto& [start, end, family] : family_runs) {
    add(pango_attr_family_new(family->c_str()), start, end);
    add(pango_attr_fallback_new(FALSE), start, end);
  }
}

void Paragraphs::add(PangoAttribute* attribute, std::size_t start, std::size_t end) {
  attribute->start_index = static_cast<guint>(start);
  attribute->end_index = static_cast<guint>(std::min<std::size_t>(end, PANGO_ATTR_INDEX_TO_TEXT_END));
  pango_attr_list_insert(attributes_.get(), attribute);
}

std::size_t Paragraphs::span_at(int offset) const {
  const auto after = std::upper_bound(starts_.begin(), starts_.end(), static_cast<std::size_t>(offset));
  return static_cast<std::size_t>(after - starts_.begin() - 1);
}

int Paragraphs::after_marker(int offset) const {
  const std::string_view rest = std::string_view(text_).substr(static_cast<std::size_t>(offset));
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  const bool is_numbered = digits > 0 && rest.substr(digits).starts_with(". ");
  if (!has_bullets_ || (!is_numbered && !rest.starts_with(bullet))) return offset;
  return offset + static_cast<int>(is_numbered ? digits + 2 : bullet.size());
}

}  // namespace deckle
