#pragma once

#include <memory>
#include <string>

#include "picture/pictures.hpp"
#include "picture/press.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

/// `size` at `dpi`, to the nearest pixel. Past the limit on pixels it is an Error at `dpi_at`.
PixelSize pixels_for(Size size, double dpi, const Location& dpi_at);

/// The resolution at which the longer side of `size` has this many pixels.
double dpi_to_fit(Size size, double pixels);

/// Turns sheets into PNG files, keeping art, fonts and memory from one to the next. One per thread.
class Rasterizer {
 public:
  Rasterizer();
  ~Rasterizer();

  /// The sheet fills the picture exactly. It is RGB unless its background is transparent, and records its resolution.
  /// With a press, it looks as that would print it.
  std::string png(const Sheet& sheet, PixelSize size, const Pictures& pictures, const Press* press = nullptr);
  /// A small file, to know the sheet by. Its background must be opaque.
  std::string jpeg(const Sheet& sheet, PixelSize size, const Pictures& pictures);

 private:
  struct Kept;
  std::unique_ptr<Kept> kept_;
};

/// Likewise for one sheet by itself, drawn in bands on several cores.
std::string draw_png(const Sheet& sheet, PixelSize size, const Pictures& pictures, const Press* press = nullptr);

}  // namespace deckle
