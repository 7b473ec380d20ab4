#include "render/pdf/pdf_art.hpp"

#include <algorithm>
#include <cmath>

#include "core/bytes.hpp"
#include "core/length.hpp"
#include "picture/svg.hpp"
#include "render/shapes.hpp"

namespace deckle {
namespace {

Surface make_recording(Size size) {
  const cairo_rectangle_t extents{0, 0, size.width, size.height};
  return Surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
}

/// Cairo keeps 1/256 of a unit, and rasterises filters and masks at one pixel a unit. Whole numbers, because it
/// rounds a recording's bounds.
Size recording_size(const Art& art) {
  const double longest = 1500;
  const double scale = longest / std::max(art.extent.width, art.extent.height);
  return {std::max(1.0, std::round(art.extent.width * scale)), std::max(1.0, std::round(art.extent.height * scale))};
}

Surface record_svg(const Picture& picture, const Svg& svg, Size size) {
  Surface recording = make_recording(size);
  const Context context(cairo_create(recording.get()));
  if (const auto& tint = picture.tint) {
    cairo_set_source_rgba(context.get(), tint->color.red, tint->color.green, tint->color.blue, tint->color.alpha);
    cairo_mask_surface(context.get(), record_svg({picture.art}, svg, size).get(), 0, 0);
  } else {
    apply(context.get(), Transform::mapping(picture.art->extent, Box::of(size)));
    svg.draw(context.get());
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

Surface bitmap_surface(const Picture& picture, const Pictures& pictures) {
  const Art& art = *picture.art;
  if (art.format != Art::Format::jpeg || picture.tint) return decoded_surface(picture, pictures);
  // The PDF takes the file as it is, and never looks at the pixels.
  Surface surface = blank_surface(art, CAIRO_FORMAT_RGB24);
  cairo_surface_mark_dirty(surface.get());
  const std::string_view file = pictures.bitmap(art);
  cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG, unsigned_bytes(file), file.size(), nullptr, nullptr);
  return surface;
}

}  // namespace

bool PdfArt::has_stand_in(const SharedItem& item) {
  const auto* const* picture = std::get_if<const Picture*>(&item);
  return !picture || ((*picture)->art->format == Art::Format::svg);
}

PdfArt::Stored PdfArt::store(const Picture& picture, bool blank) const {
  const Art& art = *picture.art;
  if (art.format != Art::Format::svg) return {bitmap_surface(picture, pictures_), art.extent.size(), art.extent};
  const Size size = recording_size(art);
  return {blank ? Surface() : record_svg(picture, pictures_.svg(art), size), size, art.extent};
}

PdfArt::Stored PdfArt::store(const Shape& shape, bool blank) {
  const Box points = inked_points(shape);
  return {blank ? Surface() : record_shape(shape, points), points.size(),
          Transform::scaling(mm_per_point, mm_per_point).bounds(points)};
}

const PdfArt::Stored& PdfArt::stored(std::size_t number) {
  Stored& kept = stored_[number];
  if (kept.surface) return kept;
  const SharedItem& item = shared_.items()[number];
  const bool stands_in = use_stand_ins_ && has_stand_in(item);
  kept = std::visit([&](const auto* content) { return store(*content, stands_in); }, item);
  if (stands_in) kept.surface = make_stand_in(kept.size, number);
  return kept;
}

void PdfArt::paint_shared(cairo_t* context, std::size_t number, const Box& box) {
  const Stored& kept = stored(number);
  apply(context, Transform::mapping(Box::of(kept.size), box));
  cairo_set_source_surface(context, kept.surface.get(), 0, 0);
  cairo_paint(context);
}

void PdfArt::paint(cairo_t* context, const Picture& picture) {
  paint_shared(context, shared_.number_of(picture), picture.art->extent);
}

void PdfArt::paint(cairo_t* context, const Shape& shape) {
  if (const auto number = shared_.number_of(shape)) {
    paint_shared(context, *number, stored(*number).extent);
  } else {
    draw_shape(context, shape);
  }
}

}  // namespace deckle
