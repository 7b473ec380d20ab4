#pragma once

#include <functional>

#include "picture/pixels.hpp"

namespace deckle {

/// Which cells of a grid show, row by row. A hidden one is 0.
struct PixelMask {
  PixelSize size;
  std::vector<unsigned char> cells = std::vector<unsigned char>(size.count());

  [[nodiscard]] bool is_full() const { return std::ranges::find(cells, 0) == cells.end(); }
  [[nodiscard]] bool is_empty() const { return std::ranges::count(cells, 0) == std::ssize(cells); }
};

/// Has `copy` give each hidden cell the value of the nearest one that shows, if any does. A viewer smooths an image
/// across the edge of its clip, so any other value would show there as a fringe.
void fill_hidden(PixelMask mask, const std::function<void(std::size_t from, std::size_t to)>& copy);

}  // namespace deckle
