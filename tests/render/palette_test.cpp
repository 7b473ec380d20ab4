#include "picture/bitmap/palette.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/random.hpp"
#include "picture/packed_image.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

TEST_CASE("a palette has only the picture's colours, keeps the common ones, and moves the rare by 3 levels at most") {
  Random random(Hash().add(GENERATE(range<std::uint64_t>(0, 10))));
  const Pixels pixels({100, 60});
  // Two flat colours, a level apart, and up to 512 rare ones around them.
  std::ranges::generate(pixels.all(), [&] {
    const std::uint64_t change = random.below(4) == 0 ? random.next() & 0x07000707U : random.below(2);
    return static_cast<std::uint32_t>(0x40506070U + change);
  });
  std::map<std::uint32_t, std::size_t> counts;
  for (const std::uint32_t pixel : pixels.all()) ++counts[pixel];
  REQUIRE(counts.size() > 256);

  const Paletted few = paletted(pixels).value();
  REQUIRE(few.places.size() == pixels.all().size());
  CHECK(std::ranges::all_of(few.colors, [&](std::uint32_t color) { return counts.contains(color); }));
  CHECK(std::ranges::equal(pixels.all(), few.places, [&](std::uint32_t pixel, std::uint8_t place) {
    const std::uint32_t color = few.colors.at(place);
    return std::ranges::all_of(std::array{0U, 8U, 16U, 24U}, [&](unsigned shift) {
      const int gap = static_cast<int>(pixel >> shift & 0xFFU) - static_cast<int>(color >> shift & 0xFFU);
      return std::abs(gap) <= (counts.at(pixel) >= 100 ? 0 : 3);
    });
  }));
}

TEST_CASE("a gradient of over 256 steps gets no palette, and a bitmap's inks never do") {
  for (const std::uint32_t steps : {256U, 257U}) {
    const Pixels pixels({steps, 100});
    for (std::size_t y = 0; y < 100; ++y) std::iota(pixels.row(y).begin(), pixels.row(y).end(), 0U);
    const PackedImage drawn = pack_inks(pixels, &pixels, true);
    CHECK(drawn.palette.size() == (steps == 256 ? 1024 : 0));
    CHECK(pack_inks(pixels, &pixels, false).palette.empty());

    const PackedImage cached = PackedImage::from_bytes(drawn.to_bytes());
    CHECK((cached.color == drawn.color && cached.alpha == drawn.alpha && cached.palette == drawn.palette));
  }
}

}  // namespace
}  // namespace deckle
