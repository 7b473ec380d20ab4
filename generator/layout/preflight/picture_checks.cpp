#include "layout/preflight/picture_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/wording.hpp"
#include "scene/warn.hpp"

namespace deckle {
namespace {

void check_resolution(const Item& item, const Art& art, Diagnostics& problems) {
  constexpr double least_dpi = 200;
  const bool is_svg = art.format == Art::Format::svg;
  if (is_svg && !art.coarsest_pixel) return;
  const Size unit = item.transform.stretch();
  const double dpi = mm_per_inch / std::max(unit.width, unit.height) / art.coarsest_pixel.value_or(1);
  if (std::round(dpi) >= least_dpi) return;
  const double factor = least_dpi / dpi;
  const std::string needs =
      is_svg ? fmt::format("{:.1f} times the pixels each way", std::ceil(factor * 10) / 10)
             : fmt::format("{}x{} pixels", std::ceil(art.extent.width * factor), std::ceil(art.extent.height * factor));
  warn(problems, item, Warning::low_resolution,
       fmt::format("{}the image {} prints at {:.0f} dpi, and under {} dpi looks blurred", is_svg ? "a picture in " : "",
                   quote(art.name()), dpi, least_dpi),
       fmt::format("at this size it needs {}, and 300 dpi is better still", needs), art.name());
}

void check_tint(const Item& item, const Art& art, Assets& assets, Diagnostics& problems) {
  constexpr int steps = 24;
  const Transform to_art = Transform::mapping({0, 0, steps, steps}, art.extent);
  // Rounded corners, as many icons have, must not count as holes.
  const Color ground = assets.color_at(art, to_art.apply({steps / 2.0, 0.5}));
  bool has_drawing = false;
  for (int row = 1; row < steps - 1; ++row) {
    for (int column = 1; column < steps - 1; ++column) {
      const Color color = assets.color_at(art, to_art.apply({column + 0.5, row + 0.5}));
      if (color.alpha < 0.99) return;
      has_drawing = has_drawing || contrast(color, ground) > 1.5;
    }
  }
  if (!has_drawing) return;
  const bool is_on_dark = contrast(ground, white) > contrast(ground, black);
  warn(problems, item, Warning::solid_tint,
       fmt::format("the image {} is opaque, so its tint makes it a solid block", quote(art.name())),
       fmt::format("to tint only its {} parts, add tint_by: {}", is_on_dark ? "light" : "dark",
                   is_on_dark ? "lightness" : "darkness"),
       art.name());
}

}  // namespace

void check_picture(const Item& item, const Picture& picture, Assets& assets, Diagnostics& problems) {
  const Art& art = *picture.art;
  check_resolution(item, art, problems);
  if (picture.tint && picture.tint->by == Tint::By::opacity) check_tint(item, art, assets, problems);
  for (const auto& [name, message, hint] : art.flaws) {
    warn(problems, item, name, fmt::format("the image {} {}", quote(art.name()), message), hint, art.name() + message);
  }
}

}  // namespace deckle
