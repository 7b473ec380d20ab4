#pragma once

#include <span>

#include "picture/bitmap/decoding.hpp"

namespace deckle {

ColorSpace adobe_rgb();

/// Converts a bitmap's own colours to sRGB.
class ToSrgb {
 public:
  explicit ToSrgb(const ColorSpace& colors);

  /// The file's profile is damaged or for other channels, and is ignored.
  [[nodiscard]] bool has_bad_profile() const { return has_bad_profile_; }
  /// The colours are sRGB already, or too near to tell.
  [[nodiscard]] bool changes_nothing() const { return !transform_ && !grays_; }
  /// In 8 bits its darkest levels lie far apart, as those of linear light do.
  [[nodiscard]] bool has_coarse_shadows() const;
  /// The pixels must not be premultiplied.
  void apply(std::span<std::uint32_t> pixels) const;

 private:
  static void release(void* transform);
  bool use(void* profile, const ColorSpace& colors);

  Handle<void, release> transform_;
  /// In place of a transform, for a picture in shades of gray.
  std::optional<std::array<std::uint32_t, 256>> grays_;
  bool is_cmyk_ = false;
  bool has_bad_profile_ = false;
};

/// From red, green, blue and alpha in 16 bits each, whose colours are not sRGB already.
void deep_to_srgb(const ColorSpace& colors, const std::uint16_t* rgba, std::span<std::uint32_t> pixels);

}  // namespace deckle
