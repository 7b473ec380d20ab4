#include "picture/cutout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "picture/svg/canvas.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {

Hash Cutout::key() const {
  Hash hash = fingerprint(picture).add(part ? *part + 1 : 0).add(size.width).add(size.height);
  for (const double edge : {area.x, area.y, area.width, area.height}) hash.add(std::bit_cast<std::uint64_t>(edge));
  const Transform to_pixels = Transform::mapping(area, Box::of(size.size()));
  for (const Clips& clips : views) {
    hash.add(clips.size());
    for (const Path& clip : clips) hash.add(fingerprint(Shape{clip.transformed(to_pixels)}).value());
  }
  return hash;
}

PixelMask Cutout::mask() const {
  if (views.empty()) return {size, std::vector<unsigned char>(size.count(), 1)};
  const Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(size.width), static_cast<int>(size.height)));
  if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  const Transform to_pixels = Transform::mapping(area, Box::of(size.size()));
  for (const Clips& clips : views) {
    const Context context(cairo_create(surface.get()));
    Box within = area;
    for (const Path& clip : clips) within = within.intersected(clip.bounds());
    within = to_pixels.bounds(within);
    // Cairo may miss a sliver of a pixel, which is all that a stretched edge shows.
    if (const double across = std::min(within.width, within.height); across > 0 && across < 1) {
      clip_to(context.get(), Path::rectangle(whole_pixels(within)));
    } else {
      for (const Path& clip : clips) clip_to(context.get(), clip.transformed(to_pixels));
    }
    cairo_paint(context.get());
  }
  cairo_surface_flush(surface.get());
  PixelMask mask{size};
  const auto stride = static_cast<std::size_t>(cairo_image_surface_get_stride(surface.get()));
  for (std::size_t y = 0; y < size.height; ++y)
    std::copy_n(cairo_image_surface_get_data(surface.get()) + y * stride, size.width, &mask.cells[y * size.width]);
  return mask;
}

void Cutout::crop(const Pixels& pixels) const {
  if (views.empty()) return;
  PixelMask shown = mask();
  if (shown.is_empty()) std::ranges::fill(pixels.all(), 0);
  fill_hidden(std::move(shown), [all = pixels.all()](std::size_t from, std::size_t to) { all[to] = all[from]; });
}

bool Cutout::keeps_jpeg() const {
  const Art& art = *picture.art;
  return art.format == Art::Format::jpeg && size.size() == area.size() &&
         4 * area.width * area.height >= art.extent.width * art.extent.height;
}

Cutout cut_out(const Picture& picture, const Box& shown, Size density) {
  // On JPEG's blocks, a decoder that shrinks by eighths gives whole pixels. Placements that nearly agree then agree,
  // too.
  constexpr double block = 8;
  const Box& extent = picture.art->extent;
  const auto blocks = [&](double start, double end, double all) {
    const double first = std::clamp(std::floor(start / block), 0.0, std::ceil(all / block) - 1) * block;
    return std::pair(first, std::min(std::max(std::ceil(end / block) * block, first + block), all) - first);
  };
  const auto [left, width] = blocks(shown.x, shown.right(), extent.width);
  const auto [top, height] = blocks(shown.y, shown.bottom(), extent.height);
  return {picture,
          std::nullopt,
          {left, top, width, height},
          PixelSize::nearest({width * std::min(density.width, 1.0), height * std::min(density.height, 1.0)})};
}

}  // namespace deckle
