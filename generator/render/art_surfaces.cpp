#include "render/art_surfaces.hpp"

#include <algorithm>
#include <cmath>

#include "layout/raster.hpp"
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

Surface record_svg(const Art& art, Size size) {
  Surface recording = make_recording(size);
  const Context context(cairo_create(recording.get()));
  apply(context.get(), Transform::mapping(art.extent, Box::of(size)));
  draw_svg(art, context.get());
  check_status(cairo_status(context.get()), Location::of_file(art.path));
  return recording;
}

Surface record_tinted(cairo_surface_t* original, Size size, const Color& tint) {
  Surface recording = make_recording(size);
  const Context context(cairo_create(recording.get()));
  cairo_set_source_rgba(context.get(), tint.red, tint.green, tint.blue, tint.alpha);
  cairo_mask_surface(context.get(), original, 0, 0);
  return recording;
}

/// Keeps `bytes` alive, through their `owner`, for as long as the surface needs them.
void attach(cairo_surface_t* surface, const char* type, std::string_view bytes, std::shared_ptr<const void> owner) {
  using Owner = std::shared_ptr<const void>;
  cairo_surface_set_mime_data(
      surface, type, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
      [](void* held) { delete static_cast<Owner*>(held); }, new Owner(std::move(owner)));
}

Surface make_stand_in(cairo_surface_t* original, Size size, std::size_t number) {
  Surface stand_in = make_recording(size);
  {
    const Context context(cairo_create(stand_in.get()));
    cairo_rectangle(context.get(), 0, 0, size.width, size.height);
    cairo_fill(context.get());
  }
  const auto id = std::make_shared<const std::string>("art-" + std::to_string(number));
  for (cairo_surface_t* surface : {original, stand_in.get()}) attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, *id, id);
  return stand_in;
}

std::uint32_t tinted(std::uint32_t pixel, const Color& tint) {
  const double alpha = (pixel >> 24U) * tint.alpha;
  const auto level = [&](double channel) { return static_cast<std::uint32_t>(std::lround(channel * alpha)); };
  return level(1) << 24U | level(tint.red) << 16U | level(tint.green) << 8U | level(tint.blue);
}

}  // namespace

ArtSurfaces::Entry ArtSurfaces::load_raster(const Picture& picture) const {
  const Art& art = *picture.art;
  const bool opaque = art.format == Art::Format::jpeg && !picture.tint;
  const int width = static_cast<int>(art.extent.width);
  const int height = static_cast<int>(art.extent.height);
  Surface surface(cairo_image_surface_create(opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, width, height));
  check_status(cairo_surface_status(surface.get()), Location::of_file(art.path));
  if (opaque && art.embeds_plainly && target_ != Target::pixels) {
    // The PDF takes the file as it is, and never looks at the pixels.
    cairo_surface_mark_dirty(surface.get());
    attach(surface.get(), CAIRO_MIME_TYPE_JPEG, art.bytes, picture.art);
    return {std::move(surface), art.extent.size()};
  }
  const std::span pixels(reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get())),
                         static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  decode_raster(art, pixels);
  if (const auto& tint = picture.tint) {
    for (std::uint32_t& pixel : pixels) pixel = tinted(pixel, *tint);
  }
  cairo_surface_mark_dirty(surface.get());
  return {std::move(surface), art.extent.size()};
}

const ArtSurfaces::Entry& ArtSurfaces::entry_for(const Picture& picture) {
  const Art& art = *picture.art;
  const std::pair key{art.digest, picture.tint ? picture.tint->hex() : ""};
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
  if (art.format != Art::Format::svg) {
    // A deck may have a photo on every card. Only a PDF needs them all to stay.
    constexpr std::size_t most_pixels = 50'000'000;
    if (target_ == Target::pixels && pixels_held_ > most_pixels) {
      entries_.clear();
      pixels_held_ = 0;
    }
    pixels_held_ += static_cast<std::size_t>(art.extent.width * art.extent.height);
    return entries_.emplace(key, load_raster(picture)).first->second;
  }
  Entry entry{nullptr, recording_size(art)};
  entry.surface = record_svg(art, entry.size);
  if (picture.tint) entry.surface = record_tinted(entry.surface.get(), entry.size, *picture.tint);
  if (target_ == Target::pdf_with_stand_ins && art.embeds_plainly)
    entry.stand_in = make_stand_in(entry.surface.get(), entry.size, entries_.size());
  return entries_.emplace(key, std::move(entry)).first->second;
}

void ArtSurfaces::paint(cairo_t* context, const Picture& picture) {
  const Entry& entry = entry_for(picture);
  apply(context, Transform::mapping(Box::of(entry.size), picture.art->extent));
  cairo_set_source_surface(context, (entry.stand_in ? entry.stand_in : entry.surface).get(), 0, 0);
  if (target_ != Target::pixels || picture.art->format == Art::Format::svg) {
    cairo_paint(context);
    return;
  }
  // Without this, an enlarged photo fades out at its edges. In a PDF it would multiply the file's size.
  cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
  cairo_rectangle(context, 0, 0, entry.size.width, entry.size.height);
  cairo_fill(context);
}

void ArtSurfaces::paint_originals(cairo_t* context) const {
  for (const auto& [key, entry] : entries_) {
    if (!entry.stand_in) continue;
    const SavedState saved(context);
    apply(context, Transform::mapping(Box::of(entry.size), {0, 0, 1, 1}));
    cairo_set_source_surface(context, entry.surface.get(), 0, 0);
    cairo_paint(context);
  }
}

}  // namespace deckle
