#pragma once

#include "core/diagnostic.hpp"
#include "picture/pixels.hpp"

namespace deckle {

/// What the readers of PNG, JPEG and WebP give.

inline constexpr std::string_view exif_start("Exif\0\0", 6);

/// What a bitmap's numbers mean. With nothing more said, they are sRGB, or the inks of a common press.
struct ColorSpace {
  enum class Model { gray, rgb, cmyk, inverted_cmyk };

  Model model = Model::rgb;
  /// An ICC profile; may be empty.
  std::string profile{};
  /// Without a profile: the power that gives linear light, and x and y of white, red, green and blue.
  std::optional<double> gamma{};
  std::optional<std::array<double, 8>> chromaticities{};

  [[nodiscard]] bool is_cmyk() const { return model == Model::cmyk || model == Model::inverted_cmyk; }
};

struct BitmapHeader {
  PixelSize size;
  ColorSpace colors{};
  /// As TIFF; may be empty.
  std::string exif{};
  /// 16 bits to a channel.
  bool is_deep = false;
  /// As the file states it; 0 if it does not.
  double dpi = 0;
};

struct DecodedBitmap {
  /// In the file's own colours, and not premultiplied. CMYK is four bytes in that order.
  Pixels pixels;
  /// Where the part that was asked for lies among them.
  PixelBox window;
  bool has_alpha = false;
  /// The decoder had to make some of them up.
  bool is_damaged = false;
};

inline Error damaged_file(std::string_view how) {
  return {{}, "the file is " + std::string(how), "export or copy it again"};
}

}  // namespace deckle
