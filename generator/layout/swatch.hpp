#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace deckle {

struct Art;

/// A thumbnail of a picture, drawn when a colour is first asked for. Thread-safe.
class Swatch {
 public:
  /// `point` is in the art's own units; outside them the picture is transparent.
  Color color_at(const Art& art, Point point);

 private:
  std::mutex mutex_;
  /// Premultiplied 0xAARRGGBB.
  std::vector<std::uint32_t> pixels_;
};

}  // namespace deckle
