#include "core/geometry.hpp"

#include "support/catch.hpp"

namespace deckle {
namespace {

std::vector<double> fitted_box(Point alignment, bool covers) {
  const Box wide{10, 10, 40, 20};
  const Box box = Transform::fitting(wide, {100, 200, 80, 80}, alignment, covers).bounds(wide);
  return {box.x, box.y, box.width, box.height};
}

TEST_CASE("a box keeps its shape as it fits into another, or covers it") {
  CHECK(fitted_box({0.5, 0.5}, false) == std::vector<double>{100, 220, 80, 40});
  CHECK(fitted_box({0, 1}, false) == std::vector<double>{100, 240, 80, 40});
  CHECK(fitted_box({0.5, 0.5}, true) == std::vector<double>{60, 200, 160, 80});
  CHECK(fitted_box({1, 0}, true) == std::vector<double>{20, 200, 160, 80});
}

TEST_CASE("a box moves without changing its size") { CHECK(Box{1, 2, 3, 4}.moved({10, -1}) == Box{11, 1, 3, 4}); }

}  // namespace
}  // namespace deckle
