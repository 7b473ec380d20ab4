#include "layout/preflight/preflight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/length.hpp"
#include "core/wording.hpp"
#include "layout/preflight/color_sampler.hpp"
#include "layout/preflight/cover_finder.hpp"
#include "scene/warn.hpp"

namespace deckle {
namespace {

constexpr double least_points = 6;

/// WCAG's minimum for large text.
constexpr double least_contrast = 3;
/// The accent of a capital may stand a little above its box.
constexpr double overhang = 0.25;
/// Art that comes this close to the trim shows a miscut; 3 mm of bleed is as good as an eighth of an inch.
constexpr double near_trim = 0.2;
constexpr double enough_bleed = 2.9;

bool look_alike(const Color& a, const Color& b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) < 0.04;
}

std::string opening_words(std::span<const GlyphRun> runs) {
  constexpr std::size_t enough = 30;
  std::string words;
  for (const GlyphRun& run : runs) {
    if (words.size() > enough) return quote(words + "...");
    const bool starts_line = &run != &runs.front() && run.angle == 0 &&
                             run.glyphs.front().position.y > (&run - 1)->glyphs.front().position.y + 0.5;
    words += starts_line && !words.ends_with(' ') ? " " + run.text : run.text;
  }
  return quote(trim(words));
}

/// Within the run's letters, in the ems of its block.
Box rough_ink(const GlyphRun& run) {
  const Box letter = Transform::rotation(run.angle).bounds({0, -0.7 * run.size, 0.5 * run.size, 0.7 * run.size});
  const auto at = [&](const GlyphRun::Glyph& glyph) { return Transform::translation(glyph.position).bounds(letter); };
  return at(run.glyphs.front()).united(at(run.glyphs.back()));
}

/// Points along the trim line, moved outwards by `offset`. Each has its match at any other offset.
std::vector<Point> around(const Cut& cut, double offset) {
  const std::vector<Point> corners = cut.sharp_outline(offset).flattened().front();
  if (cut.shape == CardShape::round) return corners;
  constexpr int per_side = 12;
  const std::vector<Point> trim = cut.sharp_outline().flattened().front();
  std::vector<Point> points;
  for (std::size_t i = 0; i + 1 < trim.size(); ++i) {
    const Point along = trim[i + 1] - trim[i];
    const Point outwards = (corners[i] + corners[i + 1] - trim[i] - trim[i + 1]) * 0.5;
    for (int step = 0; step < per_side; ++step) {
      points.push_back(trim[i] + along * ((step + 0.5) / per_side) + outwards);
    }
  }
  return points;
}

class Preflight {
 public:
  Preflight(const Scene& scene, Assets& assets, std::optional<double> shop_margin, Diagnostics& problems)
      : cut_(scene.cut),
        shop_margin_(shop_margin),
        assets_(assets),
        sampler_(scene, assets),
        covers_(sampler_),
        problems_(problems) {}

  void run() {
    for (std::size_t index = 0; index < sampler_.leaves().size(); ++index) {
      const ColorSampler::Leaf& leaf = sampler_.leaves()[index];
      if (const auto* picture = std::get_if<Picture>(&leaf.item->content)) check_picture(*leaf.item, *picture);
      const auto* text = std::get_if<Text>(&leaf.item->content);
      if (!text) check_bleed(leaf);
      if (text) check_axes(*leaf.item, *text);
      if (!text || leaf.in_miniature || text->block->line_inks.empty()) continue;
      check_size(*leaf.item, *text);
      check_safe_zone(*leaf.item, *text);
      check_contrast(index, *text);
      check_cover(index, *text);
    }
  }

 private:
  /// Too few pixels, a tint that hides the picture, and the flaws in its file.
  void check_picture(const Item& item, const Picture& picture) {
    const Art& art = *picture.art;
    check_resolution(item, art);
    if (picture.tint && picture.tint->by == Tint::By::opacity) check_tint(item, art);
    for (const auto& [name, message, hint] : art.flaws) {
      warn(problems_, item, name, fmt::format("the image {} {}", quote(art.name()), message), hint,
           art.name() + message);
    }
  }

  void check_resolution(const Item& item, const Art& art) {
    constexpr double least_dpi = 200;
    const bool is_svg = art.format == Art::Format::svg;
    if (is_svg && !art.coarsest_pixel) return;
    const Size unit = item.transform.stretch();
    const double dpi = mm_per_inch / std::max(unit.width, unit.height) / art.coarsest_pixel.value_or(1);
    if (std::round(dpi) >= least_dpi) return;
    const double factor = least_dpi / dpi;
    const std::string needs = is_svg ? fmt::format("{:.1f} times the pixels each way", std::ceil(factor * 10) / 10)
                                     : fmt::format("{}x{} pixels", std::ceil(art.extent.width * factor),
                                                   std::ceil(art.extent.height * factor));
    warn(problems_, item, Warning::low_resolution,
         fmt::format("{}the image {} prints at {:.0f} dpi, and under {} dpi looks blurred",
                     is_svg ? "a picture in " : "", quote(art.name()), dpi, least_dpi),
         fmt::format("at this size it needs {}, and 300 dpi is better still", needs), art.name());
  }

  void check_tint(const Item& item, const Art& art) {
    constexpr int steps = 24;
    const Transform to_art = Transform::mapping({0, 0, steps, steps}, art.extent);
    // Rounded corners, as many icons have, must not count as holes.
    const Color ground = assets_.color_at(art, to_art.apply({steps / 2.0, 0.5}));
    bool has_drawing = false;
    for (int row = 1; row < steps - 1; ++row) {
      for (int column = 1; column < steps - 1; ++column) {
        const Color color = assets_.color_at(art, to_art.apply({column + 0.5, row + 0.5}));
        if (color.alpha < 0.99) return;
        has_drawing = has_drawing || contrast(color, ground) > 1.5;
      }
    }
    if (!has_drawing) return;
    const bool is_on_dark = contrast(ground, white) > contrast(ground, black);
    warn(problems_, item, Warning::solid_tint,
         fmt::format("the image {} is opaque, so its tint makes it a solid block", quote(art.name())),
         fmt::format("to tint only its {} parts, add tint_by: {}", is_on_dark ? "light" : "dark",
                     is_on_dark ? "lightness" : "darkness"),
         art.name());
  }

  void check_axes(const Item& item, const Text& text) {
    for (const GlyphRun& run : text.block->runs) {
      const FontFace& font = *run.font;
      // Emoji come in one style.
      if (font.unmet_variations.empty() || (font.has_colors && font.axes.empty()) || trim(run.text).empty()) continue;
      Names ranges;
      for (const FontFace::Axis& axis : font.axes)
        ranges.push_back(fmt::format("{} from {} to {}", axis.tag, axis.least, axis.most));
      warn(problems_, item, Warning::font_axis,
           fmt::format("the font {} cannot be set to {}", quote(font.name), quote(join(font.unmet_variations, ","))),
           ranges.empty() ? "it is not a variable font; name one of its styles, as in Lato Bold"
                          : "after '@' write AXIS=NUMBER; it has " + enumerate(ranges, "and"));
    }
  }

  void check_size(const Item& item, const Text& text) {
    const double points = item.transform.stretch().height * text.block->least_size / mm_per_point;
    if (points > least_points - 0.005) return;
    warn(problems_, item, Warning::small_text,
         fmt::format("{}the text {} is {} pt, and under {} pt is unreadable in print",
                     text.block->least_size < 1 ? "a style in " : "", opening_words(text.block->runs),
                     format_rounded(points), least_points),
         "raise 'size' or 'min_size'; 8 pt reads well in the hand");
  }

  void check_safe_zone(const Item& item, const Text& text) {
    const Path safe = cut_.outline(shop_margin_ ? tolerance_mm - *shop_margin_ : overhang - cut_.safe);
    const Box bounds = safe.bounds();
    for (const Box& ink : text.block->line_inks) {
      bool inside = bounds.contains(item.transform.bounds(ink));
      if (!cut_.is_box()) {
        for (const Point corner :
             {ink.corner(), Point{ink.right(), ink.y}, Point{ink.x, ink.bottom()}, Point{ink.right(), ink.bottom()}}) {
          inside = inside && safe.contains(item.transform.apply(corner));
        }
      }
      if (inside) continue;
      warn(problems_, item, Warning::safe_zone,
           fmt::format("the text {} is outside the safe zone, so a cut may clip it", opening_words(text.block->runs)),
           shop_margin_
               ? Hint(fmt::format("this shop wants text {:.3f} mm inside the trim; in the box 'safe', add padding: 0.2",
                                  *shop_margin_))
               : Hint{fmt::format("keep text {} mm inside the trim; 'preview ", format_rounded(cut_.safe)),
                      Choice::guides, "' shows the line"});
      return;
    }
  }

  void check_contrast(std::size_t index, const Text& text) {
    const TextBlock& block = *text.block;
    if (std::ranges::any_of(block.runs, [](const GlyphRun& run) { return run.angle != 0; })) {
      check_contrast_on_arc(index, text);
      return;
    }
    bool shows_own_color = false;
    for (const GlyphRun& run : block.runs) {
      if (run.font->has_colors || trim(run.text).empty()) continue;
      if (run.color) check_contrast(index, text, {&run, 1}, *run.color, rough_ink(run));
      shows_own_color = shows_own_color || !run.color;
    }
    if (!shows_own_color) return;
    check_contrast(index, text, block.runs, text.color, block.line_inks.front().united(block.line_inks.back()));
  }

  /// Each letter is a run there, and the middle of the text's box lies off the arc.
  void check_contrast_on_arc(std::size_t index, const Text& text) {
    const std::vector<GlyphRun>& runs = text.block->runs;
    for (auto first = runs.begin(); first != runs.end();) {
      const auto last = std::find_if(first, runs.end(), [&](const GlyphRun& run) {
        return run.color != first->color || run.font->has_colors != first->font->has_colors;
      });
      const std::span<const GlyphRun> words(std::exchange(first, last), last);
      const GlyphRun& middle = words[words.size() / 2];
      const bool is_blank = std::ranges::all_of(words, [](const GlyphRun& run) { return trim(run.text).empty(); });
      if (middle.font->has_colors || is_blank) continue;
      check_contrast(index, text, words, middle.color.value_or(text.color), rough_ink(middle));
    }
  }

  void check_contrast(std::size_t index, const Text& text, std::span<const GlyphRun> runs, const Color& letters,
                      const Box& ink) {
    const ColorSampler::Leaf& leaf = sampler_.leaves()[index];
    if ((samples_ += index) > most_samples) return;
    const Color ground = sampler_.color_at(leaf.item->transform.apply(ink.center()), index);
    const auto stands_out = [&](Color color) {
      color.alpha *= leaf.opacity;
      return contrast(color.over(ground), ground);
    };
    const double ratio = std::max(stands_out(letters), text.outline ? stands_out(text.outline->color) : 1);
    if (ratio >= least_contrast) return;
    for (const double across : {0.05, 0.3, 0.7, 0.95}) {
      for (const double down : {0.1, 0.5, 0.9}) {
        const Point point = leaf.item->transform.apply(ink.corner() + Point{across * ink.width, down * ink.height});
        if (!look_alike(sampler_.color_at(point, index), ground)) return;
      }
    }
    warn(problems_, *leaf.item, Warning::low_contrast,
         fmt::format("the text {} has too little contrast with its background: {:.1f} to 1, where {} to 1 is needed",
                     opening_words(runs), std::floor(ratio * 10) / 10, least_contrast),
         "make one darker and the other lighter, or give the text an outline with 'stroke'");
  }

  void check_cover(std::size_t index, const Text& text) {
    const Item* cover = covers_.cover_of(index, *text.block);
    if (!cover) return;
    warn(problems_, *sampler_.leaves()[index].item, Warning::covered_text,
         fmt::format("letters of the text {} are covered by the later layer at {}", opening_words(text.block->runs),
                     cover->where.to_string()),
         "move one of them, or put the text after that layer");
  }

  void check_bleed(const ColorSampler::Leaf& leaf) {
    const Box trim = Box::of(cut_.size);
    if (trim.grown(-near_trim).contains(leaf.bounds) ||
        (leaf.clips.empty() && leaf.bounds.contains(trim.grown(enough_bleed)))) {
      return;
    }
    if (inner_.empty()) {
      inner_ = around(cut_, -near_trim);
      outer_ = around(cut_, enough_bleed);
    }
    const std::size_t all = sampler_.leaves().size();
    const auto count = static_cast<std::size_t>(&leaf - sampler_.leaves().data()) + 1;
    std::size_t stops = 0;
    for (std::size_t i = 0; i < inner_.size() && samples_ < most_samples; ++i) {
      // It must be the picture's box that ends. What an SVG leaves empty inside its box is the artist's business.
      const bool goes_on = std::holds_alternative<Picture>(leaf.item->content) && leaf.clips.empty() &&
                           leaf.bounds.contains({outer_[i].x, outer_[i].y, 0, 0});
      if (goes_on || sampler_.paint_of(leaf, inner_[i]).alpha == 0 || sampler_.paint_of(leaf, outer_[i]).alpha > 0) {
        continue;
      }
      samples_ += 3 * all;
      const Color inside = sampler_.color_at(inner_[i], all);
      if (look_alike(inside, sampler_.color_at(inner_[i], count)) &&
          !look_alike(inside, sampler_.color_at(outer_[i], all))) {
        ++stops;
      }
    }
    // A shape that only touches the trim at a point or two is no background.
    if (stops < (cut_.shape == CardShape::round ? 6U : 3U)) return;
    warn(problems_, *leaf.item, Warning::no_bleed,
         "this layer reaches the trim but not the bleed, so a cut that drifts will leave a sliver",
         std::holds_alternative<Picture>(leaf.item->content)
             ? "add extend: mirror, or extend: stretch, to continue the image; or if it has bleed of its own, use the "
               "box 'bleed'"
             : fmt::format("use the box 'bleed', or let it run {} mm past the edge", design_bleed_mm));
  }

  const Cut& cut_;
  std::optional<double> shop_margin_;
  Assets& assets_;
  ColorSampler sampler_;
  CoverFinder covers_;
  Diagnostics& problems_;
  std::vector<Point> inner_;
  std::vector<Point> outer_;
  std::size_t samples_ = 0;
};

}  // namespace

void preflight(const Scene& scene, Assets& assets, std::optional<double> shop_margin, Diagnostics& problems) {
  Preflight(scene, assets, shop_margin, problems).run();
}

}  // namespace deckle
