#pragma once

#include "core/color.hpp"
#include "picture/svg.hpp"
#include "picture/thumbnail.hpp"

namespace deckle {

/// Holds the contents of picture files, for whoever has their Art. Thread-safe.
class Pictures {
 public:
  /// Recognises the format by content, and checks that the whole picture can be drawn. Errors have no place.
  ArtPtr load(std::filesystem::path path, std::string element, std::string bytes, std::string stylesheet,
              const SvgSources& sources);

  [[nodiscard]] const Svg& svg(const Art& art) const { return entry_of(art).svg.value(); }
  /// The file of a PNG or JPEG.
  [[nodiscard]] std::string_view bitmap(const Art& art) const { return entry_of(art).bitmap; }
  /// Roughly. `point` is in the art's own units; outside them the picture is transparent.
  [[nodiscard]] Color color_at(const Art& art, Point point) const;

 private:
  struct Entry {
    ArtPtr art;
    std::optional<Svg> svg;
    std::string bitmap;
    std::mutex mutex;
    /// Drawn when a colour is first asked for.
    std::optional<Thumbnail> thumbnail;
  };

  Entry& entry_of(const Art& art) const;

  mutable std::mutex mutex_;
  std::unordered_map<const Art*, std::unique_ptr<Entry>> entries_;
};

}  // namespace deckle
