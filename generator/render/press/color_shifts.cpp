#include "render/press/color_shifts.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "scene/colors.hpp"
#include "scene/warn.hpp"

namespace deckle {
namespace {

/// In CIEDE2000. Nearly every strong colour prints a little duller; past this it looks like another.
constexpr double bad_shift = 8;
constexpr double bad_share = 0.2;

std::string written(const Color& color) { return color.hex().substr(0, 7); }

}  // namespace

bool ColorShifts::shifts_badly(const Color& color) {
  const auto [known, is_new] = colors_.try_emplace(written(color));
  if (is_new) known->second = press_.shift(color) > bad_shift;
  return known->second;
}

const ColorShifts::Lost& ColorShifts::lost_of(const Art& art) {
  constexpr int samples = 24;
  const auto [known, is_new] = art_.try_emplace(&art);
  Lost& lost = known->second;
  if (!is_new) return lost;
  double painted = 0;
  double worst = 0;
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      const Point place{art.extent.width * (column + 0.5) / samples, art.extent.height * (row + 0.5) / samples};
      const Color color = pictures_.color_at(art, art.extent.corner() + place);
      const double shift = color.alpha < 0.5 ? 0 : press_.shift(color);
      painted += color.alpha;
      lost.share += shift > bad_shift ? color.alpha : 0;
      if (shift > worst) lost.worst = color;
      worst = std::max(worst, shift);
    }
  }
  if (painted > 0) lost.share /= painted;
  return lost;
}

void ColorShifts::check(const Scene& scene, Diagnostics& problems) {
  const Hint hint{"the press's inks cannot mix it; choose a quieter colour, or see how it looks with 'preview ",
                  Choice::color, " cmyk'"};
  for_each_item(scene.items, [&](const Item& item) {
    for (const Color& color : colors_of(item)) {
      if (color.alpha < 0.5 || !shifts_badly(color)) continue;
      warn(problems, item, Warning::color_shift,
           fmt::format("the colour {} will print as about {}", written(color), written(press_.printed(color))), hint,
           written(color));
    }
    const auto* picture = std::get_if<Picture>(&item.content);
    if (!picture || picture->tint) return;
    if (const Lost& lost = lost_of(*picture->art); lost.share > bad_share) {
      warn(problems, item, Warning::color_shift,
           fmt::format("{:.0f}% of the image {} will print much duller, as {} does as about {}", lost.share * 100,
                       quote(picture->art->name()), written(lost.worst), written(press_.printed(lost.worst))),
           hint, picture->art->name());
    }
  });
}

}  // namespace deckle
