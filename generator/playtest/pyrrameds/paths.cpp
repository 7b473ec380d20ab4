#include "playtest/pyrrameds/paths.hpp"

namespace deckle::pyrrameds {
namespace {

/// A path so far. Since it never turns back, it cannot meet a card twice.
struct Trail {
  Spot end = 0;
  std::size_t steps = 0;
  /// A bit for each need that is met.
  std::uint64_t met = 0;
  bool went_left = false;
  bool went_right = false;
  bool went_up = false;
  bool went_down = false;
};

Spots next_steps(const Site& site, const Trail& trail) {
  return (trail.went_right ? 0 : site.left) | (trail.went_left ? 0 : site.right) | (trail.went_down ? 0 : site.above) |
         (trail.went_up ? 0 : site.below);
}

/// Gives a medicine the first need that it can meet: one of its own kind before a wildcard, which is never worse.
/// A wildcard medicine claims none, as it will do for whichever need is left at the end.
bool meet_need(Kind kind, std::span<const Kind> needs, std::uint64_t& met) {
  if (kind == wildcard) return true;
  for (std::size_t need = 0; need < needs.size(); ++need) {
    const std::uint64_t bit = std::uint64_t{1} << need;
    if ((met & bit) != 0 || (needs[need] != kind && needs[need] != wildcard)) continue;
    met |= bit;
    return true;
  }
  return false;
}

bool can_finish(const Pyramid& pyramid, const Trail& trail, std::span<const Kind> needs) {
  if (trail.steps == needs.size()) return true;
  const Site& site = pyramid.site(trail.end);
  for (Spots rest = next_steps(site, trail) & pyramid.medicine(); rest != 0;) {
    Trail longer = trail;
    longer.end = take_first(rest);
    if (!meet_need(pyramid.at(longer.end)->kind, needs, longer.met)) continue;
    const Spots step = only(longer.end);
    ++longer.steps;
    longer.went_left |= (step & site.left) != 0;
    longer.went_right |= (step & site.right) != 0;
    longer.went_up |= (step & site.above) != 0;
    longer.went_down |= (step & site.below) != 0;
    if (can_finish(pyramid, longer, needs)) return true;
  }
  return false;
}

}  // namespace

bool has_path(const Pyramid& pyramid, Spot start, std::span<const Kind> needs) {
  // The first test also keeps the needs within the bits of Trail::met.
  return needs.size() <= size_of(pyramid.medicine()) && can_finish(pyramid, {start}, needs);
}

}  // namespace deckle::pyrrameds
