#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "layout/layers/leaves.hpp"

namespace deckle {
namespace {

constexpr double default_size = 9 * mm_per_point;
constexpr double smallest_size = 0.1;
constexpr double shrink_step = 0.25 * mm_per_point;

std::string read_text(const Setting& setting) {
  if (setting.value().is_nil()) {
    throw setting.mismatch("text", "for text that some cards lack, add 'when', or write ${... or \"\"}");
  }
  std::string text = setting.value().list() ? setting.value().to_text() : setting.text();
  if (text.size() > limits::text_bytes) {
    throw Error(setting.where(),
                fmt::format("this text is over the limit of {} bytes", with_commas(limits::text_bytes)),
                "split it over several layers");
  }
  for (std::size_t position = 0; position < text.size();) {
    if (next_code_point(text, position).value_or(0) == 0) {
      throw Error(setting.where(), "this text holds a zero byte or broken UTF-8", "remove the escape that makes it");
    }
  }
  // A YAML block ends in a line break that nobody means.
  text.erase(text.find_last_not_of('\n') + 1);
  return text;
}

double read_size(const Setting& setting, const Box& box) {
  const double size = setting.extent(box.height);
  if (size < smallest_size) throw setting.mismatch("at least 0.1 mm", "write a size such as 9pt");
  return size;
}

/// Finds the largest size at which a layer's text fits its box.
class TextFitter {
 public:
  struct Fitting {
    std::shared_ptr<const TextBlock> block;
    double size = 0;
    /// From the top of the box to the top of the block.
    double top = 0;
    bool fits = false;
  };

  TextFitter(const LayerView& view, Typesetter& typesetter, TextRequest request, Location text_at)
      : view_(view),
        typesetter_(typesetter),
        request_(std::move(request)),
        text_at_(std::move(text_at)),
        font_at_(view.layer().where),
        valign_(view.vertical_alignment(0)) {
    if (const auto font = view.get("font")) {
      request_.font = font->text();
      font_at_ = font->where();
    }
    if (const auto size = view.get("size")) size_ = read_size(*size, view.box());
    const auto min_size = view.get("min_size");
    min_size_ = min_size ? read_size(*min_size, view.box()) : size_;
    if (min_size && min_size_ > size_ + tolerance_mm) {
      throw min_size->mismatch("no larger than 'size'", "a bare number is in millimetres; write 8pt for points");
    }
    if (const auto wrap = view.get("wrap")) request_.wrap = wrap->flag();
    if (const auto align = view.get("align")) request_.align = align->choice<TextAlign>(text_align_names);
    if (const auto height = view.get("line_height")) request_.line_height = read_factor(*height, 0.1, 10);
    if (const auto spacing = view.get("letter_spacing")) {
      request_.letter_spacing = spacing->part(Value(spacing->offset(size_) / size_)).number(-0.5, 10);
    }
  }

  Fitting fit() {
    Fitting best = at(size_);
    if (best.fits) return best;
    best = at(min_size_);
    if (!best.fits) throw does_not_fit(best);
    // Sizes go down from `size` in steps; `too_big` steps do not fit, and `enough` do.
    long too_big = 0;
    long enough = std::lround(std::ceil((size_ - min_size_) / shrink_step - tolerance_mm));
    while (enough - too_big > 1) {
      const long steps = (too_big + enough) / 2;
      Fitting fitting = at(size_ - static_cast<double>(steps) * shrink_step);
      (fitting.fits ? enough : too_big) = steps;
      if (fitting.fits) best = std::move(fitting);
    }
    return best;
  }

 private:
  Fitting at(double size) {
    constexpr double slack = 0.01;
    const Box& box = view_.box();
    request_.width = box.width / size;
    Fitting fitting{typesetter_.set(request_, font_at_, text_at_), size};
    const TextBlock& block = *fitting.block;
    fitting.top = (box.height - block.size.height * size) * valign_;
    // The blank room above and below the letters may hang over, as it does around a large numeral.
    const bool ink_fits =
        block.line_inks.empty() || (fitting.top + block.line_inks.front().y * size >= -slack &&
                                    fitting.top + block.line_inks.back().bottom() * size <= box.height + slack);
    fitting.fits =
        block.size.width * size <= box.width + slack && (block.size.height * size <= box.height + slack || ink_fits);
    return fitting;
  }

  [[nodiscard]] Error does_not_fit(const Fitting& fitting) const {
    std::string text;
    for (const Span& span : request_.spans) text += span.is_icon ? "{" + span.text + "}" : span.text;
    const Size needed{fitting.block->size.width * fitting.size, fitting.block->size.height * fitting.size};
    const auto size = view_.get("size");
    Diagnostic problem{
        text_at_,
        fmt::format("the text {} does not fit its box: at {} pt it needs {}, and the box is {}", quote(text),
                    format_rounded(fitting.size / mm_per_point), to_string(needed), to_string(view_.box().size())),
        view_.layer().find("min_size") ? "enlarge the box, shorten the text, or lower 'min_size'"
                                       : "enlarge the box, shorten the text, or add 'min_size' to let it shrink"};
    if (size && size->value().number()) {
      problem.hint.append(fmt::format("; size: {0} is {0} mm, so did you mean {0}pt?", size->text()));
    }
    problem.cause = "does not fit";
    return Error({problem});
  }

  const LayerView& view_;
  Typesetter& typesetter_;
  TextRequest request_;
  Location text_at_;
  Location font_at_;
  double valign_;
  double size_ = default_size;
  double min_size_ = default_size;
};

}  // namespace

void add_text(const LayerView& view, Assets& assets, Typesetter& typesetter, std::vector<Item>& items) {
  const Setting setting = view.required("text");
  const std::string text = read_text(setting);
  if (trim(text).empty()) return;
  const auto markup = view.get("markup");
  TextRequest request{{Span{text}}};
  if (!markup || markup->flag()) request.spans = parse_markup(text);
  for (const Span& span : request.spans) {
    if (!span.is_icon) continue;
    const Box extent = assets.icon(span.text, setting.where())->upright_extent();
    request.icon_aspects[span.text] = std::min(extent.width / extent.height, 1000.0);
  }
  const auto fitting = TextFitter(view, typesetter, request, setting.where()).fit();

  const auto color = view.get("color");
  Text content{fitting.block, color ? color->color() : black};
  if (const auto stroke = view.color("stroke")) {
    const auto width = view.get("stroke_width");
    constexpr double default_reach = 0.05;
    // Half of a stroke lies under the letters.
    const double reach = width ? width->length(fitting.size) / fitting.size : default_reach;
    if (reach > 0) content.outline = Stroke{*stroke, 2 * reach, Stroke::Cap::round, Stroke::Join::round};
  }
  const Transform placement = Transform::translation(view.box().corner() + Point{0, fitting.top}) *
                              Transform::scaling(fitting.size, fitting.size);
  items.push_back(view.item(std::move(content), placement));
  for (const TextBlock::Icon& icon : fitting.block->icons) {
    const ArtPtr art = assets.icon(request.spans[icon.span].text, setting.where());
    items.push_back(view.item(Picture{art, view.tint()},
                              placement * Transform::mapping(art->upright_extent(), icon.box) * art->upright));
  }
}

}  // namespace deckle
