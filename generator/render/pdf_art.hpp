#pragma once

#include <map>
#include <vector>

#include "render/art_painter.hpp"
#include "render/sheet.hpp"

namespace deckle {

/// The distinct pictures on some sheets, in the order that they first appear.
class Gallery {
 public:
  explicit Gallery(const std::vector<Sheet>& sheets);

  [[nodiscard]] const std::vector<Picture>& pictures() const { return pictures_; }
  [[nodiscard]] std::size_t number_of(const Picture& picture) const;

 private:
  std::vector<Picture> pictures_;
  std::map<std::pair<std::uint64_t, std::string>, std::size_t> numbers_;
};

/// Art for a PDF, which stores each picture once however often it is placed.
///
/// Cairo analyses a recording again at every placement, and that would be most of the time that a PDF takes. So
/// with `use_stand_ins`, a plain SVG is placed as a recording of one rectangle, which finish_pdf() swaps for the art.
class PdfArt final : public ArtPainter {
 public:
  PdfArt(const Gallery& gallery, bool use_stand_ins)
      : gallery_(gallery), use_stand_ins_(use_stand_ins), surfaces_(gallery.pictures().size()) {}

  void paint(cairo_t* context, const Picture& picture) override;

  static bool has_stand_in(const Picture& picture) {
    return picture.art->format == Art::Format::svg && picture.art->embeds_plainly;
  }

 private:
  const Gallery& gallery_;
  bool use_stand_ins_;
  std::vector<Surface> surfaces_;
};

}  // namespace deckle
