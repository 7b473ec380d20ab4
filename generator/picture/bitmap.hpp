#pragma once

#include "picture/bitmap/srgb.hpp"

namespace deckle {

/// PNG, JPEG or WebP, if the bytes start as one.
std::optional<Art::Format> bitmap_format(std::string_view bytes);

/// A PNG, JPEG or WebP file. It does not own the bytes. Errors say what is wrong, and have no place.
class Bitmap {
 public:
  /// Reads only the header.
  explicit Bitmap(std::string_view bytes);

  [[nodiscard]] PixelSize size() const { return header_.size; }
  /// As the file states it; 0 if it does not.
  [[nodiscard]] double dpi() const { return header_.dpi; }
  /// Turns it the way its EXIF data says.
  [[nodiscard]] Transform upright() const { return upright_; }

  struct Survey {
    Pixels thumbnail;
    std::vector<Art::Flaw> flaws;
    /// Null for a JPEG, of which it needs only a small copy.
    std::shared_ptr<const DecodedBitmap> whole{};
  };

  /// Decodes all of it, to find its faults.
  [[nodiscard]] Survey survey(PixelSize thumbnail) const;
  [[nodiscard]] std::vector<Art::Flaw> check() const { return survey({1, 1}).flaws; }

  /// Premultiplied sRGB. `crop` is in the stored pixels, and is resampled to `size`. What a survey has left saves
  /// decoding it again, and changes nothing.
  [[nodiscard]] Pixels decode(const PixelBox& crop, PixelSize size, const DecodedBitmap* whole = nullptr) const;

  /// If it is a JPEG that every PDF viewer shows rightly: its channels, which are 1 or 3.
  [[nodiscard]] std::optional<int> plain_jpeg_channels() const;

 private:
  [[nodiscard]] bool is_jpeg() const { return format_ == Art::Format::jpeg; }
  /// Whether it is converted while it still has 16 bits.
  [[nodiscard]] bool is_converted_deep() const {
    return header_.is_deep && ToSrgb(header_.colors).has_coarse_shadows();
  }
  [[nodiscard]] DecodedBitmap decode_raw(const PixelBox& crop, PixelSize size) const;
  /// What the raw pixels still need.
  [[nodiscard]] ToSrgb conversion() const { return ToSrgb(is_converted_deep() ? ColorSpace() : header_.colors); }

  std::string_view bytes_;
  Art::Format format_;
  BitmapHeader header_;
  Transform upright_;
};

}  // namespace deckle
