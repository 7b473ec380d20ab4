#include "picture/bitmap/exif.hpp"

#include <libexif/exif-data.h>

#include <array>

#include "core/bytes.hpp"
#include "core/handle.hpp"

namespace deckle {

Exif read_exif(std::string_view tiff) {
  static constexpr std::array<Transform, 8> orientations{{{1, 0, 0, 1},
                                                          {-1, 0, 0, 1},
                                                          {-1, 0, 0, -1},
                                                          {1, 0, 0, -1},
                                                          {0, 1, 1, 0},
                                                          {0, 1, -1, 0},
                                                          {0, -1, -1, 0},
                                                          {0, -1, 1, 0}}};
  Exif exif;
  if (tiff.empty()) return exif;
  const std::string block = std::string("Exif\0\0", 6) += tiff;
  const Handle<ExifData, exif_data_unref> data(
      exif_data_new_from_data(unsigned_bytes(block), static_cast<unsigned>(block.size())));
  if (!data) throw std::bad_alloc();
  const ExifEntry* turn = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  const unsigned value = turn && turn->size >= 2 ? exif_get_short(turn->data, exif_data_get_byte_order(data.get())) : 0;
  if (value >= 1 && value <= orientations.size()) exif.upright = orientations[value - 1];
  const ExifEntry* index =
      exif_content_get_entry(data->ifd[EXIF_IFD_INTEROPERABILITY], EXIF_TAG_INTEROPERABILITY_INDEX);
  exif.is_adobe_rgb =
      index && std::string_view(reinterpret_cast<const char*>(index->data), index->size).starts_with("R03");
  return exif;
}

}  // namespace deckle
