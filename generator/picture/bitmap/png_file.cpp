#include "picture/bitmap/png_file.hpp"

#include <isa-l/crc.h>
#include <stb_image.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/bytes.hpp"
#include "picture/bitmap/srgb.hpp"

namespace deckle {
namespace {

std::string inflated_profile(std::string_view chunk) {
  // A name, a zero byte and the method of compression come first.
  chunk.remove_prefix(std::min(chunk.find('\0') + 2, chunk.size()));
  constexpr int largest = 16'000'000;
  const Handle<void, std::free> buffer(std::malloc(largest));
  char* profile = static_cast<char*>(buffer.get());
  const int size =
      profile ? stbi_zlib_decode_buffer(profile, largest, chunk.data(), static_cast<int>(chunk.size())) : -1;
  // What cannot be unpacked stays as it is, and is then found to be no profile.
  return size > 0 ? std::string(profile, static_cast<std::size_t>(size)) : std::string(chunk);
}

double fraction_at(std::string_view chunk, std::size_t index) {
  return static_cast<double>(number_at(chunk, 4 * index, 4)) / 100'000;
}

}  // namespace

BitmapHeader read_png_header(std::string_view bytes) {
  BitmapHeader header{{number_at(bytes, 16, 4), number_at(bytes, 20, 4)}};
  check_pixel_count(header.size.size());
  header.is_deep = number_at(bytes, 24, 1) == 16;
  ColorSpace& colors = header.colors;
  if ((number_at(bytes, 25, 1) & 2U) == 0) colors.model = ColorSpace::Model::gray;
  bool is_srgb = false;
  std::string_view type;
  for (std::size_t offset = 8, size = 0; type != "IEND"; offset += size + 12) {
    size = number_at(bytes, offset, 4);
    if (offset + size + 12 > bytes.size()) throw damaged_file("cut short");
    // stb_image does not verify these.
    if (crc32_gzip_refl(0, unsigned_bytes(bytes) + offset + 4, size + 4) != number_at(bytes, offset + size + 8, 4)) {
      throw damaged_file("damaged: a checksum is wrong");
    }
    type = bytes.substr(offset + 4, 4);
    const std::string_view chunk = bytes.substr(offset + 8, size);
    is_srgb = is_srgb || type == "sRGB";
    if (type == "pHYs" && number_at(chunk, 8, 1) == 1)
      header.dpi = static_cast<double>(number_at(chunk, 0, 4)) * 0.0254;
    if (type == "eXIf") header.exif = chunk;
    if (type == "iCCP" && colors.profile.empty()) colors.profile = inflated_profile(chunk);
    if (type == "gAMA" && fraction_at(chunk, 0) > 0) colors.gamma = 1 / fraction_at(chunk, 0);
    if (type != "cHRM") continue;
    std::array<double, 8>& points = colors.chromaticities.emplace();
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = fraction_at(chunk, i);
  }
  if (is_srgb) colors = {colors.model, std::move(colors.profile)};
  return header;
}

DecodedBitmap decode_png(std::string_view bytes, const PixelBox& crop) {
  int width = 0;
  int height = 0;
  int channels = 0;
  stbi_uc* rgba =
      stbi_load_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &width, &height, &channels, 4);
  if (!rgba) throw damaged_file("damaged, or of a kind that cannot be decoded");
  DecodedBitmap decoded{{{static_cast<std::size_t>(width), static_cast<std::size_t>(height)}, rgba}, crop};
  std::uint32_t common = opaque;
  for (std::uint32_t& pixel : decoded.pixels.all()) {
    pixel = std::endian::native == std::endian::big
                ? std::rotr(pixel, 8)
                : (pixel & 0xFF00FF00) | (pixel & 0xFFU) << 16U | (pixel >> 16U & 0xFFU);
    common &= pixel;
  }
  decoded.has_alpha = common != opaque;
  return decoded;
}

DecodedBitmap decode_deep_png(std::string_view bytes, const PixelBox& crop, const ColorSpace& colors) {
  int width = 0;
  int height = 0;
  int channels = 0;
  const Handle<stbi_us, stbi_image_free> rgba(
      stbi_load_16_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &width, &height, &channels, 4));
  if (!rgba) throw damaged_file("damaged, or of a kind that cannot be decoded");
  DecodedBitmap decoded{Pixels({static_cast<std::size_t>(width), static_cast<std::size_t>(height)}), crop};
  deep_to_srgb(colors, rgba.get(), decoded.pixels.all());
  decoded.has_alpha = has_transparency(decoded.pixels);
  return decoded;
}

}  // namespace deckle
