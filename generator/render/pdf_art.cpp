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

Surface record_svg(const ArtPtr& art, Size size) {
  Surface recording = make_recording(size);
  const Context context(cairo_create(recording.get()));
  apply(context.get(), Transform::mapping(art->extent, Box::of(size)));
  SvgDocument(art).draw(context.get());
  check_status(cairo_status(context.get()), Location::of_file(art->path));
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

Surface raster_surface(const Picture& picture) {
  const Art& art = *picture.art;
  if (art.format != Art::Format::jpeg || !art.embeds_plainly || picture.tint) return decoded_surface(picture);
  // The PDF takes the file as it is, and never looks at the pixels.
  Surface surface = blank_surface(art, CAIRO_FORMAT_RGB24);
  cairo_surface_mark_dirty(surface.get());
  attach(surface.get(), CAIRO_MIME_TYPE_JPEG, art.bytes, picture.art);
  return surface;
}

}  // namespace

const PdfArt::Entry& PdfArt::entry_for(const Picture& picture) {
  const Art& art = *picture.art;
  const std::pair key{art.digest, picture.tint ? picture.tint->hex() : ""};
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
  if (art.format != Art::Format::svg)
    return entries_.emplace(key, Entry{raster_surface(picture), art.extent.size()}).first->second;
  Entry entry{nullptr, recording_size(art)};
  entry.surface = record_svg(picture.art, entry.size);
  if (picture.tint) entry.surface = record_tinted(entry.surface.get(), entry.size, *picture.tint);
  if (use_stand_ins_ && art.embeds_plainly)
    entry.stand_in = make_stand_in(entry.surface.get(), entry.size, entries_.size());
  return entries_.emplace(key, std::move(entry)).first->second;
}

void PdfArt::paint(cairo_t* context, const Picture& picture) {
  const Entry& entry = entry_for(picture);
  apply(context, Transform::mapping(Box::of(entry.size), picture.art->extent));
  cairo_set_source_surface(context, (entry.stand_in ? entry.stand_in : entry.surface).get(), 0, 0);
  cairo_paint(context);
}

void PdfArt::paint_originals(cairo_t* context) const {
  for (const auto& [key, entry] : entries_) {
    if (!entry.stand_in) continue;
    const SavedState saved(context);
    apply(context, Transform::mapping(Box::of(entry.size), {0, 0, 1, 1}));
    cairo_set_source_surface(context, entry.surface.get(), 0, 0);
    cairo_paint(context);
  }
}

}  // namespace deckle
