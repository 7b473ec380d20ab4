#include "render/shadow_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "core/length.hpp"
#include "core/recent.hpp"
#include "render/png/pixel_painter.hpp"
#include "scene/bounds.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// In millimetres. A soft shadow needs few pixels, but a printer that does not smooth them must not show them.
double pixel_for(double deviation, Size size) {
  constexpr double finest = mm_per_inch / 600;
  constexpr double unseen = mm_per_inch / 150;
  constexpr double most_pixels = 8'000'000;
  constexpr double most_across = 8'000;
  return std::max({std::clamp(deviation / 2.5, finest, std::max(unseen, deviation / 12)),
                   std::sqrt(size.width * size.height / most_pixels), std::max(size.width, size.height) / most_across});
}

/// Blurs each column. What comes out is turned over its diagonal, so that a second call blurs the rows.
std::vector<float> blurred_and_turned(const std::vector<float>& levels, std::size_t width,
                                      std::span<const float> weights) {
  const std::size_t height = levels.size() / width;
  const std::size_t reach = weights.size() / 2;
  std::vector<float> turned(levels.size());
  std::vector<float> row(width);
  for (std::size_t y = 0; y < height; ++y) {
    std::ranges::fill(row, 0.0F);
    for (std::size_t from = y - std::min(y, reach); from < std::min(height, y + reach + 1); ++from) {
      const float weight = weights[from + reach - y];
      for (std::size_t x = 0; x < width; ++x) row[x] += weight * levels[from * width + x];
    }
    for (std::size_t x = 0; x < width; ++x) turned[x * height + y] = row[x];
  }
  return turned;
}

/// Turns premultiplied pixels into their own shadow. The deviation is in pixels.
void shade(std::span<std::uint32_t> pixels, PixelSize size, double deviation, const Color& color) {
  const int reach = static_cast<int>(std::ceil(3 * deviation));
  std::vector<float> weights;
  for (int step = -reach; step <= reach; ++step) {
    weights.push_back(step == 0 ? 1 : static_cast<float>(std::exp(-step * step / (2 * deviation * deviation))));
  }
  const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight /= sum;
  std::vector<float> levels(pixels.size());
  std::ranges::transform(pixels, levels.begin(), [](std::uint32_t pixel) { return static_cast<float>(pixel >> 24U); });
  levels = blurred_and_turned(blurred_and_turned(levels, size.width, weights), size.height, weights);
  std::array<std::uint32_t, 256> shades{};
  for (std::size_t level = 0; level < shades.size(); ++level) {
    for (const double channel : {1.0, color.red, color.green, color.blue}) {
      shades[level] = shades[level] << 8U |
                      static_cast<std::uint32_t>(std::lround(static_cast<double>(level) * color.alpha * channel));
    }
  }
  std::ranges::transform(levels, pixels.begin(),
                         [&](float level) { return shades.at(static_cast<std::size_t>(std::lround(level))); });
}

}  // namespace

struct ShadowPainter::Kept {
  PixelPainter painter;
  Recent<Surface> images{10'000'000};
};

ShadowPainter::ShadowPainter() = default;

ShadowPainter::~ShadowPainter() = default;

void ShadowPainter::paint(cairo_t* context, const std::vector<Item>& items, const Shadow& shadow, double scale,
                          const Pictures& pictures) {
  const auto bounds = rough_bounds(items);
  if (!bounds) return;
  const double deviation = shadow.blur * scale / 2;
  const Box area = bounds->grown(3 * deviation + 0.1);
  const double pixel = pixel_for(deviation, area.size());
  const PixelSize size = PixelSize::nearest({area.width / pixel, area.height / pixel});
  if (!kept_) kept_ = std::make_unique<Kept>();
  const auto draw = [&] {
    const Pixels shaded =
        draw_pixels(area, size, [&](cairo_t* outline) { kept_->painter.paint(outline, std::span(items), pictures); });
    shade(shaded.all(), size, deviation / pixel, shadow.color);
    return image_of(shaded.all(), size, CAIRO_FORMAT_ARGB32);
  };
  const Hash key = fingerprint(items).add_rounded(deviation).add(shadow.color.hex());
  const auto kept = kept_->images.get(key.value(), draw, [&](const Surface& /*drawn*/) { return size.count(); });
  const Surface& image = *kept;
  const SavedState saved(context);
  const Size stored{static_cast<double>(cairo_image_surface_get_width(image.get())),
                    static_cast<double>(cairo_image_surface_get_height(image.get()))};
  apply(context, Transform::translation(shadow.offset * scale) * Transform::mapping(Box::of(stored), area));
  cairo_set_source_surface(context, image.get(), 0, 0);
  cairo_paint(context);
}

}  // namespace deckle
