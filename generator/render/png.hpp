#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "render/sheet.hpp"

namespace deckle {

struct PixelSize {
  std::size_t width = 0;
  std::size_t height = 0;

  bool operator==(const PixelSize&) const = default;
};

/// `size` at `dpi`, to the nearest pixel. Past the limit on pixels it is an Error at `dpi_at`.
PixelSize pixels_for(Size size, double dpi, const Location& dpi_at);

struct Bitmap {
  PixelSize size;
  /// Premultiplied 0xAARRGGBB, row by row.
  std::vector<std::uint32_t> pixels;
  bool opaque = true;
  double dpi = 0;
};

/// RGB if the bitmap is opaque, else RGBA. The file records its resolution.
std::string encode_png(const Bitmap& bitmap);

/// Turns sheets into pixels, keeping art and fonts from one to the next. One per thread.
class Rasterizer {
 public:
  Rasterizer();
  Rasterizer(const Rasterizer&) = delete;
  Rasterizer& operator=(const Rasterizer&) = delete;
  ~Rasterizer();

  /// The sheet fills the bitmap exactly.
  Bitmap draw(const Sheet& sheet, PixelSize size);
  std::string png(const Sheet& sheet, PixelSize size) { return encode_png(draw(sheet, size)); }

 private:
  struct Tools;
  std::unique_ptr<Tools> tools_;
};

}  // namespace deckle
