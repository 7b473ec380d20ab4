#include "picture/bitmap/mask.hpp"

#include <array>
#include <queue>

namespace deckle {

void fill_hidden(PixelMask mask, const std::function<void(std::size_t from, std::size_t to)>& copy) {
  std::vector<unsigned char>& cells = mask.cells;
  const auto around = [width = mask.size.width, count = cells.size()](std::size_t cell) {
    const std::size_t x = cell % width;
    return std::array{x > 0 ? cell - 1 : cell, x + 1 < width ? cell + 1 : cell, cell >= width ? cell - width : cell,
                      cell + width < count ? cell + width : cell};
  };
  std::queue<std::size_t> edge;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell] != 0) continue;
    for (const std::size_t next : around(cell)) {
      if (cells[next] != 0) edge.push(next);
    }
  }
  for (; !edge.empty(); edge.pop()) {
    for (const std::size_t next : around(edge.front())) {
      if (cells[next] != 0) continue;
      cells[next] = 1;
      copy(edge.front(), next);
      edge.push(next);
    }
  }
}

}  // namespace deckle
