#include "picture/bitmap/webp_file.hpp"

#include <webp/decode.h>

#include <bit>

#include "core/bytes.hpp"

namespace deckle {
namespace {

WebPBitstreamFeatures features_of(std::string_view bytes) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(unsigned_bytes(bytes), bytes.size(), &features) != VP8_STATUS_OK) throw damaged_file("damaged");
  if (features.has_animation != 0) throw Error({}, "it is an animation", "save one frame of it as a picture");
  return features;
}

PixelSize size_of(const WebPBitstreamFeatures& features) {
  return {static_cast<std::size_t>(features.width), static_cast<std::size_t>(features.height)};
}

/// A chunk's size has its lowest byte first.
std::size_t chunk_size(std::string_view bytes, std::size_t chunk) {
  std::size_t size = 0;
  for (std::size_t i = 4; i-- > 0;) size = size * 256 + number_at(bytes, chunk + 4 + i, 1);
  return size;
}

}  // namespace

BitmapHeader read_webp_header(std::string_view bytes) {
  if (chunk_size(bytes, 0) + 8 > bytes.size()) throw damaged_file("cut short");
  BitmapHeader header{size_of(features_of(bytes))};
  check_pixel_count(header.size.size());
  for (std::size_t at = 12; at + 8 <= bytes.size(); at += 8 + (chunk_size(bytes, at) + 1) / 2 * 2) {
    const std::string_view chunk = bytes.substr(at + 8, chunk_size(bytes, at));
    if (bytes.substr(at, 4) == "ICCP") header.colors.profile = chunk;
    if (bytes.substr(at, 4) == "EXIF")
      header.exif = chunk.substr(chunk.starts_with(exif_start) ? exif_start.size() : 0);
  }
  return header;
}

DecodedBitmap decode_webp(std::string_view bytes, const PixelBox& crop) {
  const WebPBitstreamFeatures features = features_of(bytes);
  DecodedBitmap decoded{Pixels(size_of(features)), crop};
  const auto decode = std::endian::native == std::endian::big ? WebPDecodeARGBInto : WebPDecodeBGRAInto;
  if (!decode(unsigned_bytes(bytes), bytes.size(), decoded.pixels.bytes(), decoded.pixels.all().size_bytes(),
              4 * features.width))
    throw damaged_file("damaged");
  decoded.has_alpha = features.has_alpha != 0 && has_transparency(decoded.pixels);
  return decoded;
}

}  // namespace deckle
