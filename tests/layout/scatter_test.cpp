#include "layout/layers/scatter.hpp"

#include "core/path.hpp"
#include "support/boxes.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

Transform placement(const ScatteredItem& placed) {
  return Transform::translation(placed.center) * Transform::rotation(placed.rotation) *
         Transform::scaling(placed.scale, placed.scale);
}

/// Two rectangles overlap unless the sides of one of them separate the two.
bool overlap(const Box& a, const Transform& place_a, const Box& b, const Transform& place_b) {
  return test::overlap(a, (place_a.inverse() * place_b).bounds(b)) &&
         test::overlap(b, (place_b.inverse() * place_a).bounds(a));
}

ScatterSettings random_settings(Random& random) {
  ScatterSettings settings{
      {random.between(-5, 5), random.between(-5, 5), random.between(20, 80), random.between(20, 80)},
      {},
      {random.between(1, 8), random.between(1, 8)},
      random.unit(),
      random.unit(),
      random.between(0, 2),
      {0.7, random.between(0.7, 1.4)},
      {}};
  for (std::size_t boxes = random.below(4); boxes > 0; --boxes) {
    settings.avoid.push_back(
        {random.between(0, 50), random.between(0, 50), random.between(1, 20), random.between(1, 20)});
  }
  const std::size_t turning = random.below(3);
  if (turning == 1) settings.rotation = {0, 360};
  settings.face_heading = turning == 2;
  return settings;
}

double mean_distance_to_nearest(double cohesion) {
  double sum = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random(Hash().add(seed));
    const auto items = scatter({{0, 0, 120, 120}, {}, {4, 4}, cohesion, 0.3, 1, {1, 1}, {}}, 10, random).value();
    for (const ScatteredItem& a : items) {
      double nearest = 1e9;
      for (const ScatteredItem& b : items)
        nearest = &a == &b ? nearest : std::min(nearest, (a.center - b.center).length());
      sum += nearest;
    }
  }
  return sum / 300;
}

TEST_CASE("scattered items never overlap, leave their box or touch an avoided one") {
  std::size_t settled = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    const ScatterSettings settings = random_settings(random);
    const std::size_t count = 1 + random.below(14);
    const auto items = scatter(settings, count, random);
    if (!items) continue;
    ++settled;
    REQUIRE(items->size() == count);
    const Box item = Box::around({}, settings.item);
    for (const ScatteredItem& a : *items) {
      REQUIRE(settings.box.contains(placement(a).bounds(item)));
      REQUIRE((a.scale >= settings.scale.low && a.scale <= settings.scale.high));
      for (const Box& avoided : settings.avoid) REQUIRE_FALSE(overlap(item, placement(a), avoided, {}));
      // A box grown by this much stays within the separation even at its corners.
      const Box with_gap = item.grown(settings.separation / a.scale / 1.42);
      for (const ScatteredItem& b : *items) REQUIRE((&a == &b || !overlap(with_gap, placement(a), item, placement(b))));
    }
  }
  CHECK(settled > 360);
}

TEST_CASE("cohesion draws the items together") {
  CHECK(mean_distance_to_nearest(0.8) < 0.6 * mean_distance_to_nearest(0));
}

TEST_CASE("a box that the items fill exactly is filled, and one more does not fit") {
  Random random(Hash{});
  const ScatterSettings settings{{0, 0, 30, 20}, {}, {10, 10}, 0.5, 0.5, 0, {1, 1}, {}};
  CHECK(scatter(settings, 6, random));
  CHECK_FALSE(scatter(settings, 7, random));
  CHECK_FALSE(scatter({{0, 0, 5, 5}, {}, {10, 10}, 0, 0, 0, {1, 1}, {}}, 1, random));
}

}  // namespace
}  // namespace deckle
