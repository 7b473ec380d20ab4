#include "layout/layers/scatter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/lists.hpp"

namespace deckle {
namespace {

/// The room that an item claims: its own box, or, if it may be turned, the circle around that box.
struct Body {
  Point center;
  Point half;
  double radius = 0;
  double scale = 1;
  Point velocity{};

  [[nodiscard]] Point reach() const { return half + Point{radius, radius}; }
};

/// The clear distance between two bodies; negative where they overlap.
double gap_between(const Body& a, const Body& b) {
  const Point apart{std::abs(a.center.x - b.center.x) - a.half.x - b.half.x,
                    std::abs(a.center.y - b.center.y) - a.half.y - b.half.y};
  const double distance = apart.x > 0 && apart.y > 0 ? apart.length() : std::max(apart.x, apart.y);
  return distance - a.radius - b.radius;
}

class Scatterer {
 public:
  Scatterer(const ScatterSettings& settings, std::size_t count, Random& random) : settings_(settings), random_(random) {
    const bool turns = settings.face_heading || settings.rotation.low != 0 || settings.rotation.high != 0;
    for (std::size_t i = 0; i < count; ++i) {
      const double scale = random.between(settings.scale.low, settings.scale.high);
      const Point half = Point{settings.item.width, settings.item.height} * (scale / 2);
      bodies_.push_back({{}, turns ? Point{} : half, turns ? half.length() : 0, scale});
    }
    for (const Box& box : settings.avoid) obstacles_.push_back({box.center(), Point{box.width, box.height} * 0.5});
  }

  std::optional<std::vector<ScatteredItem>> run() {
    constexpr int random_starts = 4;
    constexpr int steps = 40;
    bool placed = false;
    for (int start = 0; start < random_starts && !placed; ++start) placed = place_at_random();
    if (!placed && !place_in_rows()) return std::nullopt;
    for (int step = 0; step < steps; ++step) {
      for (std::size_t i = 0; i < bodies_.size(); ++i) move(i);
    }
    return mapped(bodies_, [&](const Body& body) {
      const double heading = std::atan2(body.velocity.x, -body.velocity.y) * 180 / std::numbers::pi;
      const auto [low, high] = settings_.rotation;
      return ScatteredItem{body.center, body.scale, settings_.face_heading ? heading : random_.between(low, high)};
    });
  }

 private:
  /// Whether body `index` is clear of the edges, the obstacles and the first `placed` bodies.
  [[nodiscard]] bool is_clear(std::size_t index, std::size_t placed) const {
    const Body& body = bodies_[index];
    if (!settings_.box.contains(Box::between(body.center - body.reach(), body.center + body.reach()))) return false;
    if (std::ranges::any_of(obstacles_, [&](const Body& other) { return gap_between(body, other) <= 0; })) return false;
    // The latest are the likeliest to be in the way.
    for (std::size_t other = placed; other-- > 0;) {
      if (other != index && gap_between(body, bodies_[other]) < settings_.separation - tolerance_mm / 2) return false;
    }
    return true;
  }

  /// Where the centre of a body may be.
  [[nodiscard]] Box range_of(const Body& body) const {
    return {settings_.box.x + body.reach().x, settings_.box.y + body.reach().y,
            settings_.box.width - 2 * body.reach().x, settings_.box.height - 2 * body.reach().y};
  }

  bool place_at_random() {
    constexpr int throws = 400;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
      const Box range = range_of(bodies_[i]);
      int attempt = 0;
      do {
        if (++attempt > throws) return false;
        bodies_[i].center = {random_.between(range.x, range.right()), random_.between(range.y, range.bottom())};
      } while (!is_clear(i, i));
    }
    return true;
  }

  /// Random throws jam when about half the room is taken; packing from a corner gets further.
  bool place_in_rows() {
    constexpr double steps_per_item = 8;
    constexpr double most_steps = 600;
    Body largest = std::ranges::max(bodies_, {}, &Body::scale);
    const Box range = range_of(largest);
    const Point pitch =
        (largest.reach() * 2 + Point{settings_.separation, settings_.separation}) * (1 / steps_per_item);
    const Point step{std::max(pitch.x, range.width / most_steps), std::max(pitch.y, range.height / most_steps)};
    std::size_t placed = 0;
    for (int row = 0; row * step.y <= range.height + tolerance_mm; ++row) {
      for (int column = 0; column * step.x <= range.width + tolerance_mm; ++column) {
        bodies_[placed].center = range.corner() + Point{column * step.x, row * step.y};
        if (is_clear(placed, placed) && ++placed == bodies_.size()) return true;
      }
    }
    return false;
  }

  /// A pull towards the middle of the three nearest, and a push from those that are nearly too close.
  [[nodiscard]] Point social_force(std::size_t index) const {
    const Body& body = bodies_[index];
    std::array<std::pair<double, const Body*>, 3> nearest{};
    for (const Body& other : bodies_) {
      std::pair entry{gap_between(body, other), &other == &body ? nullptr : &other};
      for (auto& slot : nearest) {
        if (entry.second && (!slot.second || entry.first < slot.first)) std::swap(slot, entry);
      }
    }
    const double comfort = body.reach().length() / 2;
    Point force;
    for (const auto& [gap, other] : nearest) {
      if (!other) continue;
      const Point towards = other->center - body.center;
      const double crowding = std::max(0.0, 1 - (gap - settings_.separation) / comfort);
      force = force + towards * ((settings_.cohesion - crowding) / 3 / std::max(towards.length(), tolerance_mm));
    }
    return force;
  }

  /// A step that would break a rule is not taken, so the rules hold at every moment.
  void move(std::size_t index) {
    constexpr double inertia = 0.7;
    Body& body = bodies_[index];
    const Point whim{random_.between(-1, 1), random_.between(-1, 1)};
    body.velocity =
        body.velocity * inertia + (social_force(index) + whim * settings_.wander) * (body.reach().length() / 4);
    const Point before = std::exchange(body.center, body.center + body.velocity);
    if (is_clear(index, bodies_.size())) return;
    body.center = before;
    body.velocity = body.velocity * 0.25;
  }

  const ScatterSettings& settings_;
  Random& random_;
  std::vector<Body> bodies_;
  std::vector<Body> obstacles_;
};

}  // namespace

std::optional<std::vector<ScatteredItem>> scatter(const ScatterSettings& settings, std::size_t count, Random& random) {
  return Scatterer(settings, count, random).run();
}

}  // namespace deckle
