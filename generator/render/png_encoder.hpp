#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

struct libdeflate_compressor;

namespace deckle {

struct Bitmap {
  /// Premultiplied 0xAARRGGBB, row by row.
  std::span<const std::uint32_t> pixels;
  std::size_t width = 0;
  bool opaque = true;
  double dpi = 0;
};

/// Writes PNG files several times faster than Cairo does. One per thread.
class PngEncoder {
 public:
  std::string encode(const Bitmap& bitmap);

 private:
  std::string compress_rows();

  std::shared_ptr<libdeflate_compressor> compressor_;
  std::string rows_;
};

}  // namespace deckle
