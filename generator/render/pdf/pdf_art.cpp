#include "render/pdf/pdf_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/bytes.hpp"
#include "core/length.hpp"
#include "picture/svg.hpp"
#include "picture/svg/canvas.hpp"
#include "render/painter.hpp"
#include "render/pdf/finish.hpp"
#include "render/shapes.hpp"

namespace deckle {
namespace {

Surface make_recording(Size size) {
  const cairo_rectangle_t extents{0, 0, size.width, size.height};
  return Surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
}

/// Cairo keeps 1/256 of a unit. Whole numbers, because it rounds a recording's bounds.
Size recording_size(const Art& art) {
  const double scale = 1000 / std::max(art.extent.width, art.extent.height);
  return PixelSize::nearest({art.extent.width * scale, art.extent.height * scale}).size();
}

/// Cairo records nothing that lies wholly outside its clip, so the shapes beyond `shown` are left out.
Surface record_svg(const Picture& picture, const Svg& svg, std::size_t part, Size size,
                   const std::optional<Box>& shown) {
  Surface recording = make_recording(size);
  const Context context(cairo_create(recording.get()));
  if (const auto& tint = picture.tint) {
    set_source(context.get(), tint->color);
    cairo_mask_surface(context.get(), record_svg({picture.art}, svg, part, size, shown).get(), 0, 0);
  } else if (shown) {
    const Transform to_recording = Transform::mapping(picture.art->extent, Box::of(size));
    clip_to(context.get(), Path::rectangle(whole_pixels(to_recording.bounds(*shown))));
    apply(context.get(), to_recording);
    svg.draw_part(context.get(), part);
  }
  check_status(cairo_status(context.get()), Location::of_file(picture.art->path));
  return recording;
}

/// A shape is recorded in points, as the page is. `box` is the part to record, or nothing for all of it.
Surface record_shape(const Shape& shape, const std::optional<Box>& box) {
  Surface recording =
      box ? make_recording(box->size()) : Surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
  const Context context(cairo_create(recording.get()));
  if (box) cairo_translate(context.get(), -box->x, -box->y);
  cairo_scale(context.get(), 1 / mm_per_point, 1 / mm_per_point);
  draw_shape(context.get(), shape);
  check_status(cairo_status(context.get()));
  return recording;
}

/// Whole points around all that a shape paints, with one to spare for a viewer's smoothing.
Box inked_points(const Shape& shape) {
  Box ink;
  cairo_recording_surface_ink_extents(record_shape(shape, std::nullopt).get(), &ink.x, &ink.y, &ink.width, &ink.height);
  return Box::between({std::floor(ink.x), std::floor(ink.y)}, {std::ceil(ink.right()), std::ceil(ink.bottom())})
      .grown(1);
}

/// No two are alike, so each can be told by its content.
Surface make_stand_in(Size size, std::size_t number) {
  Surface stand_in = make_recording(size);
  const Context context(cairo_create(stand_in.get()));
  const auto digit = [&](unsigned shift) { return static_cast<double>((number >> shift) & 0xFFU) / 255; };
  cairo_set_source_rgb(context.get(), digit(16), digit(8), digit(0));
  cairo_rectangle(context.get(), 0, 0, size.width, size.height);
  cairo_fill(context.get());
  return stand_in;
}

/// One row of pixels, whose bytes spell the mark and then the number.
Surface make_image_stand_in(std::size_t number) {
  const std::string bytes = std::string(image_mark) + four_bytes(number);
  std::array<std::uint32_t, image_stand_in_width> pixels{};
  for (std::size_t x = 0; x < pixels.size(); ++x) pixels[x] = static_cast<std::uint32_t>(number_at(bytes, 3 * x, 3));
  return image_of(pixels, {pixels.size(), 1}, CAIRO_FORMAT_RGB24);
}

void stretch_over(cairo_t* context, const Surface& surface, Size size, const Box& box) {
  const SavedState saved(context);
  apply(context, Transform::mapping(Box::of(size), box));
  cairo_set_source_surface(context, surface.get(), 0, 0);
  cairo_paint(context);
}

}  // namespace

PdfArt::Stored PdfArt::store(const SvgPart& art, bool blank) const {
  const Art& file = *art.picture->art;
  const Size size = recording_size(file);
  return {blank ? Surface()
                : record_svg(masks_tints_ ? *art.picture : Picture{art.picture->art}, pictures().svg(file), art.part,
                             size, images_.shown_of(*art.picture, art.part)),
          size, file.extent};
}

PdfArt::Stored PdfArt::store(const Shape& shape, bool blank) {
  const Box points = inked_points(shape);
  return {blank ? Surface() : record_shape(shape, points), points.size(),
          Transform::scaling(mm_per_point, mm_per_point).bounds(points)};
}

PdfArt::Stored PdfArt::store(const ScenePart& part, bool blank) {
  const Transform to_points = Transform::scaling(1 / mm_per_point, 1 / mm_per_point);
  const Box points = whole_pixels(to_points.bounds(part.scene->cut.bounds(design_bleed_mm + 2 * seam_overlap)));
  Stored stored{blank ? Surface() : make_recording(points.size()), points.size(), to_points.inverse().bounds(points)};
  if (blank) return stored;
  const Context context(cairo_create(stored.surface.get()));
  apply(context.get(), Transform::translation(points.corner() * -1) * to_points);
  Painter(*this).paint(context.get(), part.items);
  return stored;
}

const PdfArt::Stored& PdfArt::stored(std::size_t number) {
  Stored& kept = stored_[number];
  if (kept.surface) return kept;
  kept = std::visit([&](const auto& content) { return store(content, use_stand_ins_); }, shared_.items()[number]);
  if (use_stand_ins_) kept.surface = make_stand_in(kept.size, number);
  return kept;
}

void PdfArt::paint_shared(cairo_t* context, std::size_t number, const Box& box) {
  const Stored& kept = stored(number);
  stretch_over(context, kept.surface, kept.size, box);
}

void PdfArt::paint_image(cairo_t* context, std::size_t number) {
  Surface& stand_in = image_stand_ins_[number];
  if (!stand_in) stand_in = make_image_stand_in(number);
  stretch_over(context, stand_in, {image_stand_in_width, 1}, images_.images()[number].cutout.area);
}

void PdfArt::paint(cairo_t* context, const Picture& picture) {
  for (const PictureLayer& layer : layers_of(picture, pictures())) {
    if (layer.is_vector) {
      paint_shared(context, shared_.number_of(SvgPart{&picture, layer.part.value_or(0)}), picture.art->extent);
    } else if (const auto number = images_.number_of(picture, layer)) {
      paint_image(context, *number);
    }
  }
}

void PdfArt::paint(cairo_t* context, const Shape& shape, double opacity) {
  if (const auto number = shared_.number_of(shape)) {
    paint_shared(context, *number, stored(*number).extent);
  } else {
    draw_shape(context, faded(shape, opacity));
  }
}

bool PdfArt::paint_stored(cairo_t* context, std::span<const Item> items) {
  const auto number = shared_.number_of(items);
  if (number) paint_shared(context, *number, stored(*number).extent);
  return number.has_value();
}

}  // namespace deckle
