#pragma once

#include <atomic>

#include "core/recent.hpp"
#include "picture/bitmap/decoding.hpp"
#include "picture/cutout.hpp"
#include "picture/packed_image.hpp"
#include "picture/svg.hpp"
#include "platform/disk_cache.hpp"
#include "platform/parallel.hpp"
#include "platform/scratch_file.hpp"

namespace deckle {

/// Holds the contents of picture files, for whoever has their Art. Thread-safe.
class Pictures {
 public:
  /// Recognises the format by content, and checks that the whole picture can be drawn. Errors have no place.
  /// A bitmap that there is no room to keep is read from `files` again when it is drawn.
  ArtPtr load(std::filesystem::path path, std::string element, std::string bytes, const std::string& stylesheet,
              const SvgSources& sources, std::shared_ptr<Files> files);

  [[nodiscard]] const Svg& svg(const Art& art) const { return entry_of(art).svg.value(); }
  /// An SVG's Svg::sliced(), each as art of its own with the same extent.
  [[nodiscard]] const std::vector<ArtPtr>& slices(const Art& art) const;
  /// Whether a bitmap hides all that is under it, as far as its thumbnail shows.
  [[nodiscard]] bool is_opaque(const Art& bitmap) const;
  /// Roughly. `point` is in the art's own units; outside them the picture is transparent.
  [[nodiscard]] Color color_at(const Art& art, Point point) const;
  [[nodiscard]] Pixels pixels(const Cutout& cutout) const;
  /// For a PDF, in which it prints at `dpi`. It holds none of the file's metadata.
  [[nodiscard]] PackedImage packed(const Cutout& cutout, double dpi, bool lossless) const;

  /// What `make` gives, or gave in an earlier run. The key must stand for all that it depends on, but the program.
  [[nodiscard]] std::string cached(const Art& art, const Hash& key, const std::function<std::string()>& make) const;
  [[nodiscard]] PackedImage cached(const Art& art, const Hash& key, const std::function<PackedImage()>& make) const;
  /// What `make` gives, or gave lately on any thread. The key must stand for all that it depends on.
  [[nodiscard]] std::shared_ptr<const Pixels> recent(const Hash& key, const std::function<Pixels()>& make) const {
    return drawn_.get(key.value(), make, [](const Pixels& made) { return made.size().count(); });
  }
  /// Whether its digest says all of how it looks, and it is slow to draw.
  [[nodiscard]] bool is_worth_caching(const Art& art) const { return entry_of(art).is_worth_caching; }

  /// Loading a PNG or a WebP decodes it, and the pixels are kept for a moment. True for the first who asks after that.
  [[nodiscard]] bool claim_fresh(const Art& art) const { return entry_of(art).is_fresh.exchange(false); }
  /// Does the work of packed() now, while they are at hand.
  void pack_ahead(const Cutout& cutout, double dpi, bool lossless) const;

 private:
  struct Entry {
    ArtPtr art;
    std::optional<Svg> svg;
    /// A bitmap's file, unless there was no room to keep it.
    std::shared_ptr<const std::string> bitmap;
    std::shared_ptr<Files> files;
    bool is_worth_caching = true;
    std::atomic<bool> is_fresh = false;
    std::mutex mutex;
    /// An SVG's is drawn when a colour is first asked for.
    Pixels thumbnail;
    /// Made when they are first asked for.
    std::optional<std::vector<ArtPtr>> slices;
  };

  void load_bitmap(Art& art, std::string bytes, Entry& entry);
  [[nodiscard]] Entry& entry_of(const Art& art) const;
  [[nodiscard]] std::shared_ptr<const std::string> bitmap_file(const Art& art) const;
  [[nodiscard]] PackedImage pack_afresh(const Cutout& cutout, double dpi, bool lossless) const;

  mutable DiskCache cache_;
  /// By the art's digest, and weighed in pixels.
  mutable Recent<DecodedBitmap> decoded_{4'000'000, 2 * thread_count()};
  /// Likewise weighed. A deck may have a photo on every card.
  mutable Recent<Pixels> drawn_{32'000'000};
  mutable ScratchFile ahead_;
  mutable std::unordered_map<std::uint64_t, ScratchFile::Extent> places_ahead_;
  std::atomic<std::size_t> bitmap_bytes_ = 0;
  mutable std::mutex mutex_;
  mutable std::unordered_map<const Art*, std::unique_ptr<Entry>> entries_;
};

}  // namespace deckle
