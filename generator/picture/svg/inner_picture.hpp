#pragma once

#include "picture/bitmap.hpp"
#include "picture/svg.hpp"

namespace deckle {

/// A picture that an SVG embeds or links to: a PNG, a JPEG, another SVG, or whatever else gdk-pixbuf reads.
/// Thread-safe.
class InnerPicture {
 public:
  /// Throws if it cannot be drawn whole. `type` is what its address calls it, or empty. An SVG's links start from
  /// `path`.
  InnerPicture(const std::filesystem::path& path, std::string type, std::string bytes, const SvgSources& sources);
  InnerPicture(const InnerPicture&) = delete;
  InnerPicture& operator=(const InnerPicture&) = delete;
  ~InnerPicture() = default;

  /// Its `coarsest_pixel` is set for a bitmap too.
  [[nodiscard]] const Art& art() const { return art_; }
  [[nodiscard]] Size size() const { return art_.extent.size(); }
  [[nodiscard]] bool has_text() const { return svg_ && svg_->has_text(); }
  /// If it is a PNG or a JPEG.
  [[nodiscard]] const std::optional<Bitmap>& bitmap() const { return bitmap_; }
  [[nodiscard]] std::string_view file() const { return bytes_; }

  /// A `data:` address of it for librsvg: in sRGB, and with no more pixels than it takes to draw it at `drawn`.
  [[nodiscard]] std::string address(Size drawn) const;
  /// That of one white pixel.
  static std::string blank_address();

 private:
  Art art_;
  std::string type_;
  std::string bytes_;
  std::optional<Bitmap> bitmap_;
  std::optional<Svg> svg_;
};

}  // namespace deckle
