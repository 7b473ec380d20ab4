#include "picture/bitmap/exif.hpp"

#include <libexif/exif-data.h>

#include <array>

#include "core/bytes.hpp"
#include "core/handle.hpp"
#include "picture/bitmap/decoding.hpp"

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
  const std::string block = std::string(exif_start) += tiff;
  const Handle<ExifData, exif_data_unref> data(
      exif_data_new_from_data(unsigned_bytes(block), static_cast<unsigned>(block.size())));
  if (!data) throw std::bad_alloc();
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  const auto bytes_of = [&](ExifTag tag, unsigned size) {
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], tag);
    return entry && entry->size >= size ? entry->data : nullptr;
  };
  // These give 0 for no bytes.
  const ExifRational across = exif_get_rational(bytes_of(EXIF_TAG_X_RESOLUTION, 8), order);
  const bool is_metric = exif_get_short(bytes_of(EXIF_TAG_RESOLUTION_UNIT, 2), order) == 3;
  if (across.denominator > 0) exif.dpi = (is_metric ? 2.54 : 1.0) * across.numerator / across.denominator;
  const unsigned value = exif_get_short(bytes_of(EXIF_TAG_ORIENTATION, 2), order);
  if (value >= 1 && value <= orientations.size()) exif.upright = orientations[value - 1];
  const ExifEntry* index =
      exif_content_get_entry(data->ifd[EXIF_IFD_INTEROPERABILITY], EXIF_TAG_INTEROPERABILITY_INDEX);
  exif.is_adobe_rgb =
      index && std::string_view(reinterpret_cast<const char*>(index->data), index->size).starts_with("R03");
  return exif;
}

}  // namespace deckle
