#include "playtest/pyrrameds/rules.hpp"

namespace deckle::pyrrameds {
namespace {

/// A path from tip to tip that heads right changes layer 2 * (N - 1) times. It ends in the column where it began, so it
/// has room for N - 1 steps within layers; a path over fewer layers loses as many steps as it gains, or more.
constexpr std::size_t longest_path = 3 * (longest_row - 1);

/// A bit for each of a patient's needs.
using Needs = std::uint64_t;

/// The directions that a path has taken. Since it never turns back, it cannot meet a card twice.
struct Heading {
  bool left = false;
  bool right = false;
  bool up = false;
  bool down = false;

  [[nodiscard]] Spots steps_from(const SpotGeometry& geometry) const {
    return (right ? 0 : geometry.left) | (left ? 0 : geometry.right) | (down ? 0 : geometry.above) |
           (up ? 0 : geometry.below);
  }

  [[nodiscard]] Heading after(const SpotGeometry& from, Spots step) const {
    return {left || (step & from.left) != 0, right || (step & from.right) != 0, up || (step & from.above) != 0,
            down || (step & from.below) != 0};
  }
};

class PathFinder {
 public:
  PathFinder(const Pyramid& pyramid, std::span<const Kind> needs) : pyramid_(pyramid), needs_(needs.size()) {
    for (std::size_t need = 0; need < needs_; ++need) serving_[need] = pyramid.serving(needs[need]);
  }

  /// Whether `steps` more steps, at least one, can meet the needs that are `unmet`.
  [[nodiscard]] bool can_finish(Spot end, Heading heading, Needs unmet, std::size_t steps) const {
    const SpotGeometry& geometry = pyramid_.geometry(end);
    Spots useful = 0;
    for (Needs rest = unmet; rest != 0;) useful |= serving_[take_first(rest)];
    Spots next = heading.steps_from(geometry) & useful;
    if (steps == 1) return next != 0;
    while (next != 0) {
      const Spot spot = take_first(next);
      if (can_finish(spot, heading.after(geometry, only(spot)), unmet & ~need_met_at(spot, unmet), steps - 1))
        return true;
    }
    return false;
  }

 private:
  /// A medicine meets the first need that it can: one of its own kind before a wildcard, which is never worse.
  /// A wildcard medicine claims none, as it will do for whichever need is left at the end.
  [[nodiscard]] Needs need_met_at(Spot spot, Needs unmet) const {
    if ((pyramid_.wildcards() & only(spot)) != 0) return 0;
    Needs served = 0;
    for (std::size_t need = 0; need < needs_; ++need) served |= (serving_[need] >> spot & 1U) << need;
    served &= unmet;
    return only(take_first(served));
  }

  const Pyramid& pyramid_;
  std::size_t needs_;
  /// For each need, the medicine that meets it.
  std::array<Spots, longest_path> serving_{};
};

}  // namespace

Spots path_starts(const Pyramid& pyramid, Spots spots, std::span<const Kind> needs) {
  if (needs.empty()) return spots;
  if (needs.size() > longest_path) return 0;
  const PathFinder finder(pyramid, needs);
  const Needs all = (Needs{1} << needs.size()) - 1;
  Spots starts = 0;
  while (spots != 0) {
    const Spot spot = take_first(spots);
    if (finder.can_finish(spot, {}, all, needs.size())) starts |= only(spot);
  }
  return starts;
}

}  // namespace deckle::pyrrameds
