#include "layout/layers/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/wording.hpp"
#include "layout/layers/lettering.hpp"
#include "text/arc.hpp"
#include "text/line_room.hpp"

namespace deckle {
namespace {

constexpr double shrink_step = 0.25 * mm_per_point;

const Location& text_at(const Element& element) { return element.layer().find("text")->where(); }

ArtPtr icon_of(const Element& element, const Span& span) {
  const auto& wording = element.layer().wording;
  if (wording && wording->icons.contains(span.text)) return wording->icons.at(span.text);
  return element.evaluation().assets().icon(span.text, text_at(element));
}

/// By how much a straight text is too large to be bent to this radius.
std::string describe_arc_overflow(const SetText& text, double radius) {
  const Size size{text.block->size.width * text.size, text.block->size.height * text.size};
  const double room = arc_length(*text.block, radius / text.size) * text.size;
  if (room == 0) {
    return fmt::format("it is {} mm tall, and the radius is {} mm, so it is {} mm too tall",
                       format_rounded(size.height), format_rounded(std::abs(radius)),
                       format_rounded(size.height - std::abs(radius)));
  }
  return fmt::format("it is {} mm long, and the circle holds {} mm, so it is {} mm too long",
                     format_rounded(size.width), format_rounded(room), format_rounded(size.width - room));
}

/// Finds the largest size at which a layer's text fits its room.
class TextFitter {
 public:
  TextFitter(const Element& element, const Room& room, TextRequest request, Typesetter& typesetter)
      : element_(element),
        room_(room),
        typesetter_(typesetter),
        request_(std::move(request)),
        font_at_(element.where()),
        valign_(element.vertical_alignment(0)) {
    if (const auto font = element.get("font")) {
      request_.font = font->text();
      font_at_ = font->where();
    }
    const auto height = room.has_written_height ? std::optional(room.size.height) : std::nullopt;
    size_ = font_size(element, height);
    if (const auto min_size = element.get("min_size")) {
      const bool is_own = element.layer().find("min_size") != nullptr;
      min_size_ = read_font_size(*min_size, is_own ? height : size_);
      if (*min_size_ > size_ + tolerance_mm && is_own) {
        throw min_size->mismatch("no larger than 'size'", "a bare number is in millimetres; write 8pt for points");
      }
    }
    read_line_keys();
    apply_styles(element, size_, request_.spans);
  }

  Content fit(std::optional<double> most) {
    const double floor = min_size_.value_or(size_ * room_.shrinking.least);
    const double largest = std::min({size_, std::max(size_ * room_.shrinking.scale, floor), most.value_or(size_)});
    Content best = at(largest);
    if (best.fits || !min_size_ || *min_size_ >= largest) return best;
    best = at(*min_size_);
    // Sizes go down from `largest` in steps; `too_big` steps do not fit, and `enough` do.
    long too_big = 0;
    long enough = std::lround(std::ceil((largest - *min_size_) / shrink_step - tolerance_mm));
    while (best.fits && enough - too_big > 1) {
      const long steps = (too_big + enough) / 2;
      Content content = at(largest - static_cast<double>(steps) * shrink_step);
      (content.fits ? enough : too_big) = steps;
      if (content.fits) best = std::move(content);
    }
    return best;
  }

 private:
  void read_line_keys() {
    request_.wrap = element_.flag("wrap", true);
    if (const auto align = element_.get("align")) request_.align = align->choice<TextAlign>(text_align_names);
    if (const auto height = element_.get("line_height")) request_.line_height = read_factor(*height, 0.1, 10);
    if (const auto spacing = element_.get("letter_spacing")) {
      request_.letter_spacing = read_letter_spacing(*spacing, size_);
    }
    request_.bullets = element_.flag("bullets", false);
    if (const auto gap = element_.get("paragraph_gap")) request_.paragraph_gap = gap->length(size_) / size_;
    if (const auto hyphenate = element_.get("hyphenate"); hyphenate && hyphenate->flag()) {
      request_.hyphenator = &element_.evaluation().assets().hyphenator(hyphenate->where());
    }
    if (const auto arc = element_.get("arc")) radius_ = arc->offset(room_.size.width);
  }

  Content at(double size) { return radius_ == 0 ? straight(size) : curved(size); }

  /// With the top of the block this far down the room.
  std::shared_ptr<const TextBlock> set(double size, double top) {
    request_.avoid.clear();
    for (const Box& box : room_.avoid) {
      // One that no line can reach would only keep equal texts from sharing their block.
      if (box.bottom() <= top || box.x >= room_.size.width || box.right() <= 0) continue;
      request_.avoid.push_back({box.x / size, (box.y - top) / size, box.width / size, box.height / size});
    }
    return typesetter_.set(request_, font_at_, text_at(element_));
  }

  Content straight(double size) {
    const Size room = room_.size;
    const double valign = room_.has_height ? valign_ : 0;
    request_.width = room.width / size;
    SetText text{set(size, 0), size};
    const auto height = [&] { return text.block->size.height * size; };
    text.corner.y = (room.height - height()) * valign;
    if (!room_.avoid.empty() && valign > 0) {
      settle(room.height, height(), [&](double spare) {
        text = {set(size, spare * valign), size, {0, spare * valign}};
        return height();
      });
    }
    const TextBlock& block = *text.block;
    // The blank room above and below the letters may hang over, as it does around a large numeral.
    const bool ink_fits =
        block.line_inks.empty() || (text.corner.y + block.line_inks.front().y * size >= -fit_slack &&
                                    text.corner.y + block.line_inks.back().bottom() * size <= room.height + fit_slack);
    const bool fits = block.size.width * size <= room.width + fit_slack &&
                      (height() <= room.height + fit_slack || (ink_fits && room_.has_height));
    // A box of just this width must break the lines in the same places, and Pango counts the last letter's spacing.
    const double margin = room_.has_width ? 0 : std::max(0.0, request_.letter_spacing) * size + fit_slack / 4;
    return {{block.size.width * size + margin, height()}, fits, text};
  }

  Content curved(double size) {
    const TextAlign align = request_.align;
    TextRequest line = request_;
    line.wrap = false;
    line.align = TextAlign::center;
    const auto flat = typesetter_.set(line, font_at_, text_at(element_));
    const auto bent = on_arc(*flat, radius_ / size);
    if (!bent) return {{flat->size.width * size, 0}, false, {flat, size}};
    const Size needed{bent->size.width * size, bent->size.height * size};
    const double across = align == TextAlign::left ? 0 : align == TextAlign::right ? 1 : 0.5;
    const double down = room_.has_height ? element_.vertical_alignment(radius_ > 0 ? 0 : 1) : 0;
    const Point spare{room_.size.width - needed.width, room_.size.height - needed.height};
    return {needed,
            std::min(spare.x, spare.y) >= -fit_slack,
            {std::make_shared<const TextBlock>(*bent), size, {spare.x * across, spare.y * down}}};
  }

  const Element& element_;
  const Room& room_;
  Typesetter& typesetter_;
  TextRequest request_;
  Location font_at_;
  double valign_;
  double size_ = 0;
  std::optional<double> min_size_;
  /// 0 for straight lines.
  double radius_ = 0;
};

}  // namespace

TextLayer::TextLayer(const Element& element) : element_(element), request_{read_spans(element)} {
  request_.language = element.evaluation().styles().language;
  request_.allow_fallback = element.evaluation().styles().takes_any_font;
  for (const Span& span : request_.spans) {
    if (!span.is_icon) continue;
    const Box extent = icon_of(element, span)->upright_extent();
    request_.icon_aspects[span.text] = std::min(extent.width / extent.height, 1000.0);
  }
}

std::size_t TextLayer::bytes() const {
  return sum_of(request_.spans, [](const Span& span) { return span.text.size(); });
}

Content TextLayer::measure(const Room& room, std::optional<double> most,
                           const std::function<Typesetter&()>& typesetter) const {
  return is_empty() ? Content() : TextFitter(element_, room, request_, typesetter()).fit(most);
}

Error TextLayer::does_not_fit(const LayerView& view, const Content& content) const {
  const std::string text = quote(plain_text(request_.spans));
  const std::string points = format_rounded(content.text.size / mm_per_point);
  const std::string shrink = element_.get("min_size")           ? "lower 'min_size'"
                             : view.frame().shrinking.least < 1 ? "lower the stack's 'min_scale'"
                                                                : "add 'min_size' to let it shrink";
  if (content.needed.height == 0) {
    return no_room(text_at(element_),
                   fmt::format("the text {} does not fit its circle: at {} pt {}", text, points,
                               describe_arc_overflow(content.text, element_.required("arc").offset(view.box().width))),
                   "give 'arc' a larger radius, shorten the text, or " + shrink);
  }
  std::string hint = "enlarge the box, shorten the text, or " + shrink;
  if (!view.frame().avoid.empty()) hint += "; 'avoid' takes some of the room";
  if (content.needed.width > view.box().width + fit_slack && element_.flag("wrap", true) && !element_.get("arc") &&
      !element_.flag("hyphenate", false)) {
    hint += "; 'hyphenate: true' splits long words";
  }
  if (const auto size = element_.get("size"); size && size->value().number()) {
    hint += fmt::format("; size: {0} is {0} mm, so did you mean {0}pt?", size->text());
  }
  return no_room(
      text_at(element_),
      fmt::format("the text {} does not fit its box: at {} pt {}", text, points, view.overflow(content.needed)),
      std::move(hint));
}

void TextLayer::check_arc_is_clear(const LayerView& view, const TextBlock& block, const Transform& placement) const {
  for (const Box& ink : block.line_inks) {
    if (drop_to_clear(placement.bounds(ink), view.frame().avoid) == 0) continue;
    throw no_room(text_at(element_),
                  fmt::format("the text {} enters an avoided box, and cannot flow around it on an arc",
                              quote(plain_text(request_.spans))),
                  "move the text or the box, or take 'arc' away");
  }
}

void TextLayer::draw(const LayerView& view, const Content& content, std::vector<Item>& items) const {
  // It is drawn all the same, so that the live preview can show by how much.
  if (!content.fits) element_.evaluation().problems().add_all(does_not_fit(view, content));
  const auto& [block, size, corner] = content.text;
  const auto color = element_.get("color");
  Text text{block, color ? color->color() : black};
  if (const auto stroke = element_.color("stroke")) {
    const auto width = element_.get("stroke_width");
    constexpr double default_reach = 0.05;
    // Half of a stroke lies under the letters.
    const double reach = width ? width->length(size) / size : default_reach;
    if (reach > 0) text.outline = Stroke{*stroke, 2 * reach, Stroke::Cap::round, Stroke::Join::round};
  }
  const Transform placement = Transform::translation(view.box().corner() + corner) * Transform::scaling(size, size);
  if (element_.get("arc")) check_arc_is_clear(view, *block, placement);
  items.push_back(view.item(std::move(text), placement));
  for (const TextBlock::Icon& icon : block->icons) {
    const Span& span = request_.spans[icon.span];
    const ArtPtr art = icon_of(element_, span);
    const Transform turn = icon.angle == 0 ? Transform() : Transform::rotation(icon.angle).about(icon.box.center());
    items.push_back(view.item(Picture{art, element_.tint(style_with(element_, span, "tint"))},
                              placement * turn * Transform::mapping(art->upright_extent(), icon.box) * art->upright));
  }
}

}  // namespace deckle
