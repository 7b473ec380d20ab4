#include "picture/bitmap.hpp"

#include <algorithm>

#include "picture/bitmap/exif.hpp"
#include "picture/bitmap/jpeg_file.hpp"
#include "picture/bitmap/png_file.hpp"
#include "picture/bitmap/resample.hpp"
#include "picture/bitmap/srgb.hpp"
#include "picture/bitmap/webp_file.hpp"

namespace deckle {
namespace {

/// Replaces each colour channel by `change(level, alpha)`.
template <typename Change>
void change_colors(Pixels& pixels, Change change) {
  for (std::uint32_t& pixel : pixels.all()) {
    const std::uint32_t alpha = pixel >> 24U;
    const auto changed = [&](unsigned shift) { return change(pixel >> shift & 0xFFU, alpha) << shift; };
    pixel = (pixel & opaque) | changed(16) | changed(8) | changed(0);
  }
}

void premultiply(Pixels& pixels) {
  change_colors(pixels, [](std::uint32_t level, std::uint32_t alpha) { return (level * alpha + 127) / 255; });
}

}  // namespace

std::optional<Art::Format> bitmap_format(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return Art::Format::png;
  if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP") return Art::Format::webp;
  return bytes.starts_with("\xFF\xD8") ? std::optional(Art::Format::jpeg) : std::nullopt;
}

Bitmap::Bitmap(std::string_view bytes)
    : bytes_(bytes),
      format_(bitmap_format(bytes).value_or(Art::Format::png)),
      header_(is_jpeg()                      ? read_jpeg_header(bytes)
              : format_ == Art::Format::webp ? read_webp_header(bytes)
                                             : read_png_header(bytes)) {
  const Exif exif = read_exif(header_.exif);
  upright_ = exif.upright;
  if (header_.dpi == 0) header_.dpi = exif.dpi;
  ColorSpace& colors = header_.colors;
  if (exif.is_adobe_rgb && is_jpeg() && colors.model == ColorSpace::Model::rgb && colors.profile.empty())
    colors = adobe_rgb();
}

DecodedBitmap Bitmap::decode_raw(const PixelBox& crop, PixelSize size) const {
  if (is_jpeg()) return decode_jpeg(bytes_, crop, size);
  if (format_ == Art::Format::webp) return decode_webp(bytes_, crop);
  return is_converted_deep() ? decode_deep_png(bytes_, crop, header_.colors) : decode_png(bytes_, crop);
}

Bitmap::Survey Bitmap::survey(PixelSize thumbnail) const {
  const ToSrgb to_srgb = conversion();
  DecodedBitmap decoded = decode_raw(Box::of(size().size()), thumbnail);
  Survey survey{sampled(decoded.pixels, decoded.window, thumbnail), {}};
  to_srgb.apply(survey.thumbnail.all());
  premultiply(survey.thumbnail);
  if (decoded.is_damaged) {
    survey.flaws.push_back(
        {Warning::damaged_image, "has corrupt data, so part of it may print wrongly", "export or copy it again"});
  }
  if (header_.is_deep ? ToSrgb(header_.colors).has_bad_profile() : to_srgb.has_bad_profile()) {
    survey.flaws.push_back({Warning::damaged_image,
                            "has a colour profile that cannot be used, so its colours may be off",
                            "export it again, in sRGB"});
  }
  if (!is_jpeg()) survey.whole = std::make_shared<const DecodedBitmap>(std::move(decoded));
  return survey;
}

Pixels Bitmap::decode(const PixelBox& crop, PixelSize size, const DecodedBitmap* whole) const {
  const ToSrgb to_srgb = conversion();
  DecodedBitmap own = whole ? DecodedBitmap{{}, crop, whole->has_alpha} : decode_raw(crop, size);
  if (!own.has_alpha) {
    // Converting afterwards has fewer pixels to do.
    Pixels pixels = resampled(whole ? whole->pixels : own.pixels, own.window, size);
    to_srgb.apply(pixels.all());
    return pixels;
  }
  if (whole) own.pixels = sampled(whole->pixels, whole->window, whole->pixels.size());
  to_srgb.apply(own.pixels.all());
  premultiply(own.pixels);
  Pixels pixels = resampled(own.pixels, own.window, size);
  change_colors(pixels, [](std::uint32_t level, std::uint32_t alpha) { return std::min(level, alpha); });
  return pixels;
}

std::optional<int> Bitmap::plain_jpeg_channels() const {
  if (!is_jpeg() || !ToSrgb(header_.colors).changes_nothing()) return std::nullopt;
  return header_.colors.model == ColorSpace::Model::gray ? 1 : 3;
}

}  // namespace deckle
