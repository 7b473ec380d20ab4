#include "layout/layers/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

std::string read_text(const Setting& setting) {
  if (setting.value().is_nil()) {
    throw setting.mismatch("text", "for text that some cards lack, add 'when', or write ${... or \"\"}");
  }
  std::string text = setting.value().list() ? setting.value().to_text() : setting.text();
  if (text.size() > limits::text_bytes) {
    throw Error(setting.where(), over_limit("this text is", limits::text_bytes, "bytes"),
                "split it over several layers");
  }
  if (!is_valid_text(text)) {
    throw Error(setting.where(), "this text holds a zero byte or broken UTF-8", "remove the escape that makes it");
  }
  // A YAML block ends in a line break that nobody means.
  text.erase(text.find_last_not_of('\n') + 1);
  return text;
}

/// Where a span keeps the value of a key that is true or false.
bool* flag_of(Span& span, std::string_view key) {
  if (key == "bold") return &span.bold;
  if (key == "italic") return &span.italic;
  if (key == "underline") return &span.lettering.underline;
  if (key == "strike") return &span.lettering.strike;
  return key == "small_caps" ? &span.lettering.small_caps : nullptr;
}

/// The keys that are about whole lines have nothing to say to some words.
void apply_to_words(const Element& element, const Expr& value, double size, Span& span) {
  Lettering& look = span.lettering;
  const std::string& key = value.key();
  if (bool* flag = flag_of(span, key)) *flag = element.read(value).flag();
  if (key == "color") look.color = element.read(value).color();
  if (key == "size") look.size = std::min(read_font_size(element.read(value), look.size * size) / size, 100.0);
  if (key == "rise") look.rise += std::clamp(element.read(value).offset(size) / size, -10.0, 10.0);
  if (key == "letter_spacing") look.letter_spacing = read_letter_spacing(element.read(value), size);
  if (key == "font") {
    look.font = element.read(value).text();
    look.font_at = value.where();
  }
  if (key == "stroke") {
    throw Error(value.where(), fmt::format("'stroke' outlines a whole layer, and not just {}", quote(span.text)),
                "give this style to a layer with 'style', or take 'stroke' out of it");
  }
}

}  // namespace

double read_font_size(const Setting& setting, std::optional<double> whole) {
  constexpr double smallest_size = 0.1;
  if (!whole && share_in(setting.value())) {
    throw setting.mismatch("a fixed length where the box follows the text",
                           "write a size such as 9pt, give the layer a 'height', or put the percentage in a style");
  }
  const double size = setting.extent(whole);
  if (size < smallest_size) throw setting.mismatch("at least 0.1 mm", "write a size such as 9pt");
  return size;
}

double read_letter_spacing(const Setting& spacing, double size) {
  return spacing.part(Value(spacing.offset(size) / size)).number(-0.5, 10);
}

double font_size(const Element& element, std::optional<double> height) {
  if (const Expr* own = element.layer().find("size")) return read_font_size(element.read(*own), height);
  double size = default_font_size;
  for (auto style = element.styles().rbegin(); style != element.styles().rend(); ++style) {
    if (const Expr* value = find_key((*style)->values, "size")) size = read_font_size(element.read(*value), size);
  }
  return size;
}

std::vector<Span> read_spans(const Element& element) {
  const std::string text = read_text(element.translated_text());
  if (trim(text).empty()) return {};
  const auto& wording = element.layer().wording;
  std::vector<Span> spans;
  if (wording) {
    spans = wording->spans;
  } else if (element.flag("markup", true)) {
    spans = parse_markup(text, element.evaluation().styles().vocabulary);
  } else {
    spans.push_back({text});
  }
  // Empty cells leave only a blank in "{keyword:$name} {reminder:$note}".
  const auto is_blank = [](const Span& span) { return !span.is_icon && trim(span.text).empty(); };
  if (!wording && element.evaluation().styles().vocabulary.has_styles && std::ranges::all_of(spans, is_blank))
    return {};
  for (Span& span : spans) {
    // A word does not take a style again that its whole layer has.
    for (const Style* style : element.styles()) std::erase(span.styles, style->name);
    for (const std::string_view key : {"bold", "italic", "underline", "strike", "small_caps"}) {
      if (element.flag(key, false)) *flag_of(span, key) = true;
    }
  }
  return spans;
}

void apply_styles(const Element& element, double size, std::vector<Span>& spans) {
  for (Span& span : spans) {
    for (const std::string& name : span.styles) {
      const Style& style = element.evaluation().styles().named(name, element.layer().find("text")->where());
      for (const Expr& value : style.values) apply_to_words(element, value, size, span);
    }
  }
}

const Style* style_with(const Element& element, const Span& span, std::string_view key) {
  const Style* innermost = nullptr;
  for (const std::string& name : span.styles) {
    const Style& style = element.evaluation().styles().named(name, element.where());
    if (find_key(style.values, key)) innermost = &style;
  }
  return innermost;
}

}  // namespace deckle
