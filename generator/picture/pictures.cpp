#include "picture/pictures.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "core/wording.hpp"
#include "picture/bitmap.hpp"

namespace deckle {

ArtPtr Pictures::load(std::filesystem::path path, std::string element, std::string bytes, std::string stylesheet,
                      const SvgSources& sources) {
  Art art{std::move(path), std::move(element)};
  auto entry = std::make_unique<Entry>();
  try {
    if (const auto format = bitmap_format(bytes)) {
      art.format = *format;
      art.digest = Hash().add(bytes).value();
      art.is_restyled = !stylesheet.empty();
      inspect_bitmap(art, bytes);
      entry->bitmap = std::move(bytes);
    } else if (lower(art.path.extension().string()) == ".svg" || bytes.find("<svg") != std::string::npos) {
      entry->svg.emplace(art, std::move(bytes), std::move(stylesheet), sources);
    } else {
      throw Error({}, bytes.empty() ? "the file is empty" : "it is not an SVG, PNG or JPEG file",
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

Pictures::Entry& Pictures::entry_of(const Art& art) const {
  const std::scoped_lock lock(mutex_);
  return *entries_.at(&art);
}

Color Pictures::color_at(const Art& art, Point point) const {
  if (!art.extent.contains(Box::between(point, point))) return {0, 0, 0, 0};
  Entry& entry = entry_of(art);
  const std::scoped_lock lock(entry.mutex);
  if (!entry.thumbnail) entry.thumbnail = entry.svg ? Thumbnail(art, *entry.svg) : Thumbnail(art, entry.bitmap);
  return entry.thumbnail->color_at(point);
}

}  // namespace deckle
