#include "picture/bitmap.hpp"

#include <fmt/format.h>
#include <isa-l/crc.h>
#include <libexif/exif-data.h>
#include <stb_image.h>

#include <algorithm>
#include <array>

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

Error damaged(std::string_view how) { return {{}, fmt::format("the file is {}", how), "export or copy it again"}; }

Transform exif_orientation(std::string_view tiff) {
  static constexpr std::array<Transform, 8> orientations{{{1, 0, 0, 1},
                                                          {-1, 0, 0, 1},
                                                          {-1, 0, 0, -1},
                                                          {1, 0, 0, -1},
                                                          {0, 1, 1, 0},
                                                          {0, 1, -1, 0},
                                                          {0, -1, -1, 0},
                                                          {0, -1, 1, 0}}};
  const std::string block = std::string("Exif\0\0", 6) += tiff;
  const Handle<ExifData, exif_data_unref> data(
      exif_data_new_from_data(unsigned_bytes(block), static_cast<unsigned>(block.size())));
  const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const unsigned value =
      entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 0;
  return value >= 1 && value <= orientations.size() ? orientations[value - 1] : Transform();
}

void set_extent(Art& art, std::size_t width, std::size_t height) {
  art.extent = {0, 0, static_cast<double>(width), static_cast<double>(height)};
}

void inspect_jpeg(Art& art, std::string_view bytes) {
  constexpr std::size_t start_of_scan = 0xFFDA;
  constexpr std::size_t exif_segment = 0xFFE1;

  std::size_t offset = 2;
  for (std::size_t marker = 0; (marker = number_at(bytes, offset, 2)) != start_of_scan;) {
    if (marker == 0xFFFF) {
      ++offset;
      continue;
    }
    const std::size_t size = number_at(bytes, offset + 2, 2);
    if (marker < 0xFF00 || size < 2 || offset + 2 + size > bytes.size()) throw damaged("damaged or cut short");
    const std::string_view body = bytes.substr(offset + 4, size - 2);
    if (marker == exif_segment && body.starts_with(std::string_view("Exif\0\0", 6))) {
      art.upright = exif_orientation(body.substr(6));
    }
    if (marker >= 0xFFC0 && marker <= 0xFFC2) {
      set_extent(art, number_at(body, 3, 2), number_at(body, 1, 2));
    }
    offset += 2 + size;
  }
  // stb_image would fill what is missing with grey.
  if (bytes.find("\xFF\xD9", offset) == std::string_view::npos) throw damaged("cut short");
}

void inspect_png(Art& art, std::string_view bytes) {
  set_extent(art, number_at(bytes, 16, 4), number_at(bytes, 20, 4));
  check_pixel_count(art.extent.size());
  std::string_view chunk;
  for (std::size_t offset = 8; !chunk.starts_with("IEND"); offset += chunk.size() + 8) {
    const std::size_t size = number_at(bytes, offset, 4);
    if (offset + size + 12 > bytes.size()) throw damaged("cut short");
    chunk = bytes.substr(offset + 4, size + 4);
    // stb_image does not verify these.
    if (crc32_gzip_refl(0, unsigned_bytes(chunk), chunk.size()) != number_at(bytes, offset + size + 8, 4)) {
      throw damaged("damaged: a checksum is wrong");
    }
    if (chunk.starts_with("eXIf")) art.upright = exif_orientation(chunk.substr(4));
  }
}

Handle<stbi_uc, stbi_image_free> decode(const Art& art, std::string_view bytes, int channels) {
  int width = 0;
  int height = 0;
  int stored_channels = 0;
  Handle<stbi_uc, stbi_image_free> pixels(stbi_load_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()),
                                                                &width, &height, &stored_channels, channels));
  if (!pixels || width != art.extent.width || height != art.extent.height) {
    throw damaged("damaged, or of a kind that cannot be decoded");
  }
  return pixels;
}

}  // namespace

std::optional<Art::Format> bitmap_format(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return Art::Format::png;
  return bytes.starts_with("\xFF\xD8") ? std::optional(Art::Format::jpeg) : std::nullopt;
}

bool has_too_many_pixels(Size size) {
  return size.width * size.height > limits::pixels || std::max(size.width, size.height) > limits::pixels_across;
}

void check_pixel_count(Size size) {
  if (!has_too_many_pixels(size)) return;
  throw Error({},
              fmt::format("at {}x{} pixels it is over the limit of {} megapixels, or {} a side", size.width,
                          size.height, limits::pixels / 1'000'000, with_commas(limits::pixels_across)),
              "scale it down; 300 dpi at its printed size is enough");
}

void inspect_bitmap(Art& art, std::string_view bytes) {
  if (art.format == Art::Format::jpeg) {
    inspect_jpeg(art, bytes);
    check_pixel_count(art.extent.size());
  } else {
    inspect_png(art, bytes);
  }
  decode(art, bytes, 1);
}

void decode_bitmap(const Art& art, std::string_view bytes, std::span<std::uint32_t> pixels) {
  const auto decoded = decode(art, bytes, 4);
  const stbi_uc* rgba = decoded.get();
  for (std::uint32_t& pixel : pixels) {
    const std::uint32_t alpha = rgba[3];
    const auto scaled = [&](std::size_t channel) { return (rgba[channel] * alpha + 127) / 255; };
    pixel = alpha << 24U | scaled(0) << 16U | scaled(1) << 8U | scaled(2);
    rgba += 4;
  }
}

}  // namespace deckle
