#include "picture/bitmap/resample.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

Pixels transposed(const Pixels& pixels) {
  Pixels turned({pixels.size().height, pixels.size().width});
  for (std::size_t y = 0; y < pixels.size().height; ++y) {
    for (std::size_t x = 0; x < pixels.size().width; ++x) turned.row(x)[y] = pixels.row(y)[x];
  }
  return turned;
}

TEST_CASE("resampling keeps a flat colour, and treats rows as it does columns, at any sizes") {
  Random random(Hash().add(GENERATE(range<std::uint64_t>(0, 200))));
  const auto any_size = [&] { return PixelSize{1 + random.below(14), 1 + random.below(14)}; };
  const Pixels source(any_size());
  const PixelSize size = any_size();
  const Size all = source.size().size();
  const PixelBox window{all.width / 4, 0, all.width * 3 / 4, all.height};

  const auto color = static_cast<std::uint32_t>(random.next());
  std::ranges::fill(source.all(), color);
  const Pixels flat = resampled(source, window, size);
  CHECK(static_cast<std::size_t>(std::ranges::count(flat.all(), color)) == size.count());

  std::ranges::generate(source.all(), [&] { return static_cast<std::uint32_t>(random.next()); });
  const Pixels upright = resampled(source, window, size);
  const Pixels turned = transposed(
      resampled(transposed(source), {window.y, window.x, window.height, window.width}, {size.height, size.width}));
  CHECK(std::equal(upright.bytes(), upright.bytes() + 4 * size.count(), turned.bytes(),
                   [](int a, int b) { return std::abs(a - b) <= 1; }));
}

}  // namespace
}  // namespace deckle
