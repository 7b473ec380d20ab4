#include "render/sheets/labels.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "print/page.hpp"

namespace deckle {
namespace {

/// Keeps `kept` characters, half from each end.
std::string shortened(const std::u32string& characters, std::size_t kept) {
  if (kept >= characters.size()) return utf8_of(characters);
  return utf8_of(characters.substr(0, kept / 2) + U"…" + characters.substr(characters.size() - kept / 2));
}

}  // namespace

Item make_label(Typesetter& typesetter, const std::string& text, const Box& box, double points, TextAlign align,
                const Color& color) {
  constexpr std::size_t longest = 300;
  const double size = points * mm_per_point;
  std::u32string characters = code_points(text, '?');
  for (char32_t& c : characters) c = std::max(c, U' ');
  TextRequest request;
  request.width = box.width / size;
  request.wrap = false;
  request.align = align;
  request.allow_fallback = true;
  std::shared_ptr<const TextBlock> block;
  for (std::size_t kept = std::min(characters.size(), longest);; kept = kept * 9 / 10) {
    request.spans = {{shortened(characters, kept)}};
    block = typesetter.set(request, {}, {});
    if (block->size.width <= request.width || kept == 0) break;
  }
  const Point corner{box.x, box.center().y - block->size.height * size / 2};
  return {Text{block, color}, Transform::translation(corner) * Transform::scaling(size, size)};
}

Item make_paragraph(Typesetter& typesetter, std::vector<Span> spans, Box& box, double points, const Color& color,
                    TextAlign align) {
  const double size = points * mm_per_point;
  for (Span& span : spans)
    std::ranges::replace_if(
        span.text, [](unsigned char c) { return c < ' '; }, ' ');
  TextRequest request{std::move(spans)};
  request.width = box.width / size;
  request.align = align;
  request.allow_fallback = true;
  const auto block = typesetter.set(request, {}, {});
  box.height = block->size.height * size;
  return {Text{block, color}, Transform::translation(box.corner()) * Transform::scaling(size, size)};
}

Item make_title(Typesetter& typesetter, const std::string& text, const Box& box, const Color& color) {
  constexpr double endless = 10'000;
  Item title = make_label(typesetter, text, {0, 0, endless, 0}, 1, TextAlign::left, color);
  const std::vector<Box>& inks = std::get<Text>(title.content).block->line_inks;
  if (inks.empty()) return title;
  // From the top of a capital to below the baseline, so that the letters in a name make no difference.
  const double scale = std::min(box.width / inks.front().width, box.height);
  const Point middle{inks.front().center().x, std::get<Text>(title.content).block->baseline - 0.32};
  title.transform =
      Transform::translation(box.center()) * Transform::scaling(scale, scale) * Transform::translation(middle * -1);
  return title;
}

Item make_hairline(Path path, std::vector<double> dashes) {
  return {Shape{std::move(path), std::nullopt, Stroke{black, mark_width, {}, {}, std::move(dashes)}}};
}

}  // namespace deckle
