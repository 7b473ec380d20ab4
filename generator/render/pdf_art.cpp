#include "render/pdf_art.hpp"

#include <algorithm>
#include <cmath>

#include "layout/svg.hpp"

namespace deckle {
namespace {

Surface make_recording(Size size) {
  const cairo_rectangle_t extents{0, 0, size.width, size.height};
  return Surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
}

/// Cairo keeps 1/256 of a unit, and rasterises filters and masks at one pixel a unit. Whole numbers, because it
/// rounds a recording's bounds.
Size recording_size(const Art& art) {
  const double longest = art.embeds_plainly ? 1000 : 1500;
  const double scale = longest / std::max(art.extent.width, art.extent.height);
  return {std::max(1.0, std::round(art.extent.width * scale)), std::max(1.0, std::round(art.extent.height * scale))};
}

Surface record_svg(const Picture& picture, Size size) {
  Surface recording = make_recording(size);
  const Context context(cairo_create(recording.get()));
  if (const auto& tint = picture.tint) {
    cairo_set_source_rgba(context.get(), tint->red, tint->green, tint->blue, tint->alpha);
    cairo_mask_surface(context.get(), record_svg({picture.art}, size).get(), 0, 0);
  } else {
    apply(context.get(), Transform::mapping(picture.art->extent, Box::of(size)));
    picture.art->svg->draw(*picture.art, context.get());
  }
  check_status(cairo_status(context.get()), Location::of_file(picture.art->path));
  return recording;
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

std::pair<std::uint64_t, std::string> key_of(const Picture& picture) {
  return {picture.art->digest, picture.tint ? picture.tint->hex() : ""};
}

Surface raster_surface(const Picture& picture) {
  const Art& art = *picture.art;
  if (art.format != Art::Format::jpeg || !art.embeds_plainly || picture.tint) return decoded_surface(picture);
  // The PDF takes the file as it is, and never looks at the pixels.
  Surface surface = blank_surface(art, CAIRO_FORMAT_RGB24);
  cairo_surface_mark_dirty(surface.get());
  cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG,
                              reinterpret_cast<const unsigned char*>(art.bytes.data()), art.bytes.size(), nullptr,
                              nullptr);
  return surface;
}

}  // namespace

Gallery::Gallery(const std::vector<Sheet>& sheets) {
  const auto add = [&](const Item& item) {
    const auto* picture = std::get_if<Picture>(&item.content);
    if (picture && numbers_.try_emplace(key_of(*picture), pictures_.size()).second) pictures_.push_back(*picture);
  };
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) for_each_item(face.scene->items, add);
    for_each_item(sheet.overlay, add);
  }
}

std::size_t Gallery::number_of(const Picture& picture) const { return numbers_.at(key_of(picture)); }

void PdfArt::paint(cairo_t* context, const Picture& picture) {
  const Art& art = *picture.art;
  const std::size_t number = gallery_.number_of(picture);
  const Size size = art.format == Art::Format::svg ? recording_size(art) : art.extent.size();
  Surface& surface = surfaces_[number];
  if (!surface) {
    surface = art.format != Art::Format::svg            ? raster_surface(picture)
              : use_stand_ins_ && has_stand_in(picture) ? make_stand_in(size, number)
                                                        : record_svg(picture, size);
  }
  apply(context, Transform::mapping(Box::of(size), art.extent));
  cairo_set_source_surface(context, surface.get(), 0, 0);
  cairo_paint(context);
}

}  // namespace deckle
