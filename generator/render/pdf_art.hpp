#pragma once

#include <map>

#include "render/art_painter.hpp"

namespace deckle {

/// Art for a PDF, which stores each picture once however often it is placed.
///
/// Cairo analyses a recording again at every placement, and that is most of the time that a PDF takes. With
/// `use_stand_ins`, a placement gets a one-rectangle recording with the same unique id, which Cairo takes for the
/// art that it already holds. That art must come first, from paint_originals(), on a page that is later removed.
class PdfArt final : public ArtPainter {
 public:
  explicit PdfArt(bool use_stand_ins) : use_stand_ins_(use_stand_ins) {}

  void paint(cairo_t* context, const Picture& picture) override;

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

  bool use_stand_ins_;
  std::map<std::pair<std::uint64_t, std::string>, Entry> entries_;
};

}  // namespace deckle
