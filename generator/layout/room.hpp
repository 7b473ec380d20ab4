#pragma once

#include <cmath>
#include <map>

#include "core/limits.hpp"
#include "layout/element.hpp"
#include "scene/text.hpp"

/// What goes into measuring an element, and what comes out.
namespace deckle {

/// Content may be this much larger than its box, in millimetres, and still fit.
inline constexpr double fit_slack = 0.01;

inline bool fits_in(Size needed, Size room) {
  return needed.width <= room.width + fit_slack && needed.height <= room.height + fit_slack;
}

/// What the stacks around some text ask of it, as factors on its size.
struct Shrinking {
  double scale = 1;
  /// Text without a `min_size` goes no lower.
  double least = 1;

  bool operator==(const Shrinking&) const = default;
};

/// For each `same_size` name: the size of its text in millimetres, or the scale of its stacks.
using SharedSizes = std::map<std::pair<std::string, LayerKind>, double>;

/// Keeps the lesser for each name.
void lower_to(SharedSizes& sizes, const SharedSizes& others);

struct Room {
  /// A side that is not decided follows the content, and this is the most that it should take.
  Size size;
  bool has_width = true;
  bool has_height = true;
  /// The height was decided by the template, and not by anything's content. A font size may be a share of it.
  bool has_written_height = true;
  /// Unlike `size`, this holds a picture too, whose height is decided.
  double max_width = limits::length_mm;
  Shrinking shrinking{};
  /// From the room's corner.
  std::vector<Box> avoid{};

  bool operator==(const Room&) const = default;
};

/// Text that is broken into lines.
struct SetText {
  std::shared_ptr<const TextBlock> block;
  double size = 0;
  /// From the corner of the room to that of the block.
  Point corner{};
};

struct Measured;

struct Placed {
  const Element* element;
  Point corner;
  const Measured* measured;
};

/// What an element's content comes to in some room.
struct Content {
  Size needed{};
  bool fits = true;
  /// For text that is not empty.
  SetText text{};
  /// For a stack: its children, from the corner of the room, and how far it shrank them.
  std::vector<Placed> children{};
  Shrinking shrinking{};
};

struct Measured {
  /// Of the element's box. A side that follows the content may be more than there was room for.
  Size size;
  /// What lies within the padding, and where its corner is in the box.
  Room inside;
  Point inset;
  Content content;
};

std::vector<Box> moved(std::vector<Box> boxes, Point by);

/// Finds how much of `height` is spare, where spending that moves lines past avoided boxes, which changes their need.
/// `lay_out(spare)` gives the height that is then needed. Its last call is the one that holds.
template <typename LayOut>
void settle(double height, double first_need, const LayOut& lay_out) {
  constexpr int most_tries = 12;
  constexpr double close_enough = 0.05;
  double fitting = 0;
  double too_much = height;
  double spare = height - first_need;
  for (int tries = 0; tries < most_tries && spare > 0 && too_much - fitting > close_enough; ++tries) {
    const double excess = spare + lay_out(spare) - height;
    if (std::abs(excess) <= fit_slack) return;
    (excess < 0 ? fitting : too_much) = spare;
    spare -= excess;
    // The need jumps by whole lines, so following it alone may go round in circles.
    if (spare <= fitting || spare >= too_much) spare = (fitting + too_much) / 2;
  }
  lay_out(fitting);
}

}  // namespace deckle
