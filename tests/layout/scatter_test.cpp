#include "layout/scatter.hpp"

#include "core/path.hpp"
#include "support/boxes.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

Transform placement(const Perch& perch) {
  return Transform::translation(perch.center) * Transform::rotation(perch.rotation) *
         Transform::scaling(perch.scale, perch.scale);
}

/// Two rectangles overlap unless the sides of one of them separate the two.
bool overlap(const Box& a, const Transform& place_a, const Box& b, const Transform& place_b) {
  return test::overlap(a, (place_a.inverse() * place_b).bounds(b)) &&
         test::overlap(b, (place_b.inverse() * place_a).bounds(a));
}

Flock random_flock(Random& random) {
  Flock flock{{random.between(-5, 5), random.between(-5, 5), random.between(20, 80), random.between(20, 80)},
              {},
              {random.between(1, 8), random.between(1, 8)},
              random.unit(),
              random.unit(),
              random.between(0, 2),
              {0.7, random.between(0.7, 1.4)},
              {}};
  for (std::size_t boxes = random.below(4); boxes > 0; --boxes) {
    flock.avoid.push_back({random.between(0, 50), random.between(0, 50), random.between(1, 20), random.between(1, 20)});
  }
  const std::size_t turning = random.below(3);
  if (turning == 1) flock.rotation = {0, 360};
  flock.face_heading = turning == 2;
  return flock;
}

double mean_distance_to_nearest(double cohesion) {
  double sum = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random(Hash().add(seed));
    const auto perches = scatter({{0, 0, 120, 120}, {}, {4, 4}, cohesion, 0.3, 1, {1, 1}, {}}, 10, random).value();
    for (const Perch& a : perches) {
      double nearest = 1e9;
      for (const Perch& b : perches) nearest = &a == &b ? nearest : std::min(nearest, (a.center - b.center).length());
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
    const Flock flock = random_flock(random);
    const std::size_t count = 1 + random.below(14);
    const auto perches = scatter(flock, count, random);
    if (!perches) continue;
    ++settled;
    REQUIRE(perches->size() == count);
    const Box item = Box::around({}, flock.item);
    for (const Perch& a : *perches) {
      REQUIRE(flock.box.contains(placement(a).bounds(item)));
      REQUIRE((a.scale >= flock.scale.low && a.scale <= flock.scale.high));
      for (const Box& avoided : flock.avoid) REQUIRE_FALSE(overlap(item, placement(a), avoided, {}));
      // A box grown by this much stays within the separation even at its corners.
      const Box with_gap = item.grown(flock.separation / a.scale / 1.42);
      for (const Perch& b : *perches) REQUIRE((&a == &b || !overlap(with_gap, placement(a), item, placement(b))));
    }
  }
  CHECK(settled > 360);
}

TEST_CASE("cohesion draws a flock together") {
  CHECK(mean_distance_to_nearest(0.8) < 0.6 * mean_distance_to_nearest(0));
}

TEST_CASE("a box that the items fill exactly is filled, and one more does not fit") {
  Random random(Hash{});
  const Flock flock{{0, 0, 30, 20}, {}, {10, 10}, 0.5, 0.5, 0, {1, 1}, {}};
  CHECK(scatter(flock, 6, random));
  CHECK_FALSE(scatter(flock, 7, random));
  CHECK_FALSE(scatter({{0, 0, 5, 5}, {}, {10, 10}, 0, 0, 0, {1, 1}, {}}, 1, random));
}

}  // namespace
}  // namespace deckle
