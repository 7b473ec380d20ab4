#pragma once

#include <map>

#include "layout/scene.hpp"
#include "render/cairo_handles.hpp"

namespace deckle {

/// A surface for each piece of art, so that it is read once and a PDF stores it once. One per thread: Cairo's
/// recordings give wrong pixels when threads share them.
class ArtSurfaces {
 public:
  enum class Target {
    pixels,
    pdf,
    /// Cairo analyses a recording again at every placement, which is most of the time that a PDF takes. Here
    /// each placement gets a one-rectangle stand-in with the same unique id, which Cairo then takes for the art
    /// that it already holds. That art must come first, from paint_originals(), on a page that is later removed.
    pdf_with_stand_ins,
  };

  explicit ArtSurfaces(Target target) : target_(target) {}

  /// Paints in the art's own units.
  void paint(cairo_t* context, const Picture& picture);

  /// Loads the picture now, so that paint_originals() includes it.
  void prepare(const Picture& picture) { entry_for(picture); }
  /// Paints, unclipped and within one unit of the origin, all the art that has a stand-in.
  void paint_originals(cairo_t* context) const;

 private:
  struct Entry {
    Surface surface;
    Size size;
    Surface stand_in{};
  };

  const Entry& entry_for(const Picture& picture);
  [[nodiscard]] Entry load_raster(const Picture& picture) const;

  Target target_;
  std::map<std::pair<std::uint64_t, std::string>, Entry> entries_;
  std::size_t pixels_held_ = 0;
};

}  // namespace deckle
