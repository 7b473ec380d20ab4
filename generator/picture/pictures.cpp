#include "picture/pictures.hpp"

#include <cairo.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "picture/bitmap.hpp"
#include "picture/bitmap/jpeg_file.hpp"
#include "picture/svg/canvas.hpp"
#include "picture/svg/librsvg.hpp"

namespace deckle {
namespace {

constexpr PixelSize thumbnail_size{128, 128};
/// Larger decks read their bitmaps again when they come to draw them.
constexpr std::size_t most_kept_bytes = 32 * limits::megabyte;
/// A smaller bitmap is decoded sooner than it is looked up.
constexpr std::size_t fewest_cached_pixels = 500'000;

/// A larger one is not kept decoded.
constexpr std::size_t most_fresh_pixels = 16'000'000;

/// The cache knows nothing of librsvg, which is loaded late. Another version may give other pixels.
Hash with_librsvg(Hash key, const Art& art) {
  if (art.format == Art::Format::svg || art.format == Art::Format::patch) {
    for (const guint* part : librsvg().version) key.add(*part);
  }
  return key;
}

Hash packing_key(const Cutout& cutout, double dpi, bool lossless) {
  return cutout.key().add_rounded(std::round(dpi)).add(lossless ? "lossless" : "lossy");
}

Pixels draw_svg(const Svg& svg, std::optional<std::size_t> part, const Box& area, PixelSize size) {
  return draw_pixels(area, size, [&](cairo_t* context) { part ? svg.draw_part(context, *part) : svg.draw(context); });
}

}  // namespace

ArtPtr Pictures::load(std::filesystem::path path, std::string element, std::string bytes, const std::string& stylesheet,
                      const SvgSources& sources, std::shared_ptr<Files> files) {
  Art art{std::move(path), std::move(element)};
  auto entry = std::make_unique<Entry>();
  entry->files = std::move(files);
  try {
    if (const auto format = bitmap_format(bytes)) {
      art.format = *format;
      art.is_restyled = !stylesheet.empty();
      load_bitmap(art, std::move(bytes), *entry);
    } else if (lower(art.path.extension().string()) == ".svg" || bytes.find("<svg") != std::string::npos) {
      entry->is_worth_caching = !entry->svg.emplace(art, bytes, stylesheet, sources).has_text();
    } else {
      throw Error({}, bytes.empty() ? "the file is empty" : "it is not an SVG, PNG, JPEG or WebP file",
                  "export it as one of those");
    }
  } catch (const Error& error) {
    const Diagnostic& cause = error.diagnostics().front();
    throw Error({}, fmt::format("cannot use the image {}: {}", quote(art.name()), cause.message), cause.hint);
  }
  ArtPtr loaded = entry->art = std::make_shared<const Art>(std::move(art));
  const std::scoped_lock lock(mutex_);
  entries_.emplace(loaded.get(), std::move(entry));
  return loaded;
}

void Pictures::load_bitmap(Art& art, std::string bytes, Entry& entry) {
  const Bitmap bitmap(bytes);
  art.extent = Box::of(bitmap.size().size());
  art.upright = bitmap.upright();
  art.digest = Hash().add(bytes).value();
  entry.is_worth_caching = bitmap.size().count() >= fewest_cached_pixels;

  // A cached thumbnail also says that the file has no fault.
  const Hash key = Hash().add(art.digest).add("thumbnail");
  constexpr std::size_t size = thumbnail_size.width * thumbnail_size.height * sizeof(std::uint32_t);
  if (const auto cached = entry.is_worth_caching ? cache_.find(key) : std::nullopt; cached && cached->size() == size) {
    entry.thumbnail = Pixels(thumbnail_size);
    std::memcpy(entry.thumbnail.bytes(), cached->data(), size);
  } else {
    Bitmap::Survey survey = bitmap.survey(thumbnail_size);
    entry.thumbnail = std::move(survey.thumbnail);
    art.flaws = std::move(survey.flaws);
    entry.is_fresh = survey.whole && bitmap.size().count() <= most_fresh_pixels;
    if (entry.is_fresh) decoded_.add(art.digest, std::move(survey.whole), bitmap.size().count());
    if (entry.is_worth_caching && art.flaws.empty())
      cache_.store(key, {reinterpret_cast<const char*>(entry.thumbnail.bytes()), size});
  }
  if ((bitmap_bytes_ += bytes.size()) <= most_kept_bytes)
    entry.bitmap = std::make_shared<const std::string>(std::move(bytes));
}

Pictures::Entry& Pictures::entry_of(const Art& art) const {
  const std::scoped_lock lock(mutex_);
  return *entries_.at(&art);
}

std::shared_ptr<const std::string> Pictures::bitmap_file(const Art& art) const {
  const Entry& entry = entry_of(art);
  if (entry.bitmap) return entry.bitmap;
  const Location file = Location::of_file(art.path);
  auto bytes = std::make_shared<const std::string>(entry.files->read(art.path, "the image", limits::asset_bytes, file));
  if (Hash().add(*bytes).value() != art.digest)
    throw Error(file, "this image was changed while it was in use", "try again");
  return bytes;
}

const std::vector<ArtPtr>& Pictures::slices(const Art& art) const {
  Entry& whole = entry_of(art);
  const std::scoped_lock slicing(whole.mutex);
  if (whole.slices) return *whole.slices;
  std::vector<ArtPtr> slices;
  for (Svg& slice : whole.svg.value().sliced(art.extent)) {
    Art own = art;
    own.digest = Hash().add(art.digest).add("slice").add(slices.size()).value();
    auto entry = std::make_unique<Entry>();
    entry->art = slices.emplace_back(std::make_shared<const Art>(std::move(own)));
    entry->svg = std::move(slice);
    const std::scoped_lock lock(mutex_);
    entries_.emplace(slices.back().get(), std::move(entry));
  }
  return whole.slices.emplace(std::move(slices));
}

bool Pictures::is_opaque(const Art& bitmap) const { return !has_transparency(entry_of(bitmap).thumbnail); }

Color Pictures::color_at(const Art& art, Point point) const {
  if (!art.extent.contains(Box::between(point, point))) return {0, 0, 0, 0};
  Entry& entry = entry_of(art);
  const std::scoped_lock lock(entry.mutex);
  if (entry.svg && entry.thumbnail.all().empty())
    entry.thumbnail = draw_svg(*entry.svg, std::nullopt, art.extent, thumbnail_size);
  const Point place = Transform::mapping(art.extent, Box::of(thumbnail_size.size())).apply(point);
  const auto cell = [](double coordinate) {
    return static_cast<std::size_t>(std::clamp(coordinate, 0.0, thumbnail_size.width - 1.0));
  };
  return color_of(entry.thumbnail.row(cell(place.y))[cell(place.x)]);
}

Pixels Pictures::pixels(const Cutout& cutout) const {
  const Art& art = *cutout.picture.art;
  Pixels pixels = art.format == Art::Format::svg
                      ? draw_svg(svg(art), cutout.part, cutout.area, cutout.size)
                      : Bitmap(*bitmap_file(art)).decode(cutout.area, cutout.size, decoded_.find(art.digest).get());
  cutout.crop(pixels);
  if (const auto& tint = cutout.picture.tint) apply_tint(*tint, pixels.all());
  return pixels;
}

PackedImage Pictures::packed(const Cutout& cutout, double dpi, bool lossless) const {
  const Art& art = *cutout.picture.art;
  const bool is_whole =
      cutout.keeps_jpeg() && cutout.area == art.extent && cutout.views.empty() && !cutout.picture.tint;
  if (is_whole && art.flaws.empty()) {
    const auto file = bitmap_file(art);
    const auto channels = Bitmap(*file).plain_jpeg_channels();
    if (auto jpeg = channels ? bare_jpeg(*file) : std::nullopt) return {cutout.size, *channels, true, std::move(*jpeg)};
  }
  const Hash key = packing_key(cutout, dpi, lossless);
  std::unique_lock lock(mutex_);
  const auto place = value_at(places_ahead_, key.value());
  lock.unlock();
  if (place) return PackedImage::from_bytes(ahead_.read(*place));
  const auto make = [&] { return pack_afresh(cutout, std::round(dpi), lossless); };
  return is_worth_caching(art) ? cached(art, key, make) : make();
}

std::string Pictures::cached(const Art& art, const Hash& key, const std::function<std::string()>& make) const {
  if (auto bytes = cache_.find(with_librsvg(key, art))) return std::move(*bytes);
  std::string bytes = make();
  cache_.store(with_librsvg(key, art), bytes);
  return bytes;
}

PackedImage Pictures::cached(const Art& art, const Hash& key, const std::function<PackedImage()>& make) const {
  return PackedImage::from_bytes(cached(art, key, [&] { return make().to_bytes(); }));
}

void Pictures::pack_ahead(const Cutout& cutout, double dpi, bool lossless) const {
  const ScratchFile::Extent place = ahead_.add(packed(cutout, dpi, lossless).to_bytes());
  const std::scoped_lock lock(mutex_);
  places_ahead_[packing_key(cutout, dpi, lossless).value()] = place;
}

PackedImage Pictures::pack_afresh(const Cutout& cutout, double dpi, bool lossless) const {
  const Art& art = *cutout.picture.art;
  std::shared_ptr<const std::string> kept;
  std::string_view file;
  if (cutout.keeps_jpeg()) {
    kept = bitmap_file(art);
    file = *kept;
  } else if (cutout.part && cutout.area == svg(art).parts()[*cutout.part].bounds) {
    file = svg(art).parts()[*cutout.part].file;
  }
  if (!file.empty() && !cutout.picture.tint) {
    const Bitmap whole(file);
    const PixelBox crop = cutout.part ? Box::of(whole.size().size()) : cutout.area;
    if (const auto channels = whole.plain_jpeg_channels(); channels && crop.size() == cutout.size.size()) {
      if (auto jpeg = cropped_jpeg(file, crop.corner(), cutout.mask()))
        return {cutout.size, *channels, true, std::move(*jpeg)};
    }
  }
  return pack(pixels(cutout), dpi, lossless);
}

}  // namespace deckle
