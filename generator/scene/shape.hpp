#pragma once

#include <variant>

#include "core/color.hpp"
#include "core/path.hpp"

namespace deckle {

struct Gradient {
  /// Linear runs from `start` to `end`; radial, from `start` out to the circle through `end`.
  bool radial = false;
  Point start;
  Point end;
  /// Evenly spaced.
  std::vector<Color> colors;
};

using Paint = std::variant<Color, Gradient>;

struct Stroke {
  enum class Cap { butt, round, square };
  enum class Join { miter, round, bevel };

  Color color;
  double width = 0;
  Cap cap = Cap::butt;
  Join join = Join::miter;
  std::vector<double> dashes{};
};

struct Shape {
  Path path;
  std::optional<Paint> fill{};
  std::optional<Stroke> stroke{};
};

}  // namespace deckle
