#include "layout/layers/stack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/wording.hpp"
#include "layout/measurer.hpp"

namespace deckle {
namespace {

using enum Extent::Rule;
/// A width or a height, if it is decided.
using Decided = std::optional<double>;

/// Its layers may reach out of its box without an error, so a stack must see to it that the box is large enough.
bool is_open(const Element& element) { return element.kind() == LayerKind::group || element.kind() == LayerKind::use; }

/// Lays out a stack's children, much as flexbox does.
class Stacker {
 public:
  Stacker(const Element& stack, const Room& room, Measurer& measurer)
      : room_(room), measurer_(measurer), valign_(stack.vertical_alignment(0)) {
    const auto direction = stack.get("direction");
    const auto align = stack.get("align");
    const auto gap = stack.get("gap");
    is_down_ = !direction || direction->choice<Direction>(direction_names) == Direction::down;
    const int across = align ? align->choice<int>(stack_align_names) : 3;
    align_ = across % 3 / 2.0;
    stretches_ = is_down_ ? across == 3 : !stack.get("valign");
    gap_ = gap ? gap->length(is_down_ ? room.size.height : room.size.width) : 0;
    for (const auto& element : stack.children()) add(*element);
  }

  Content at(Shrinking shrinking) {
    shrinking_ = shrinking;
    Content content = is_down_ ? downwards() : rightwards();
    content.shrinking = shrinking;
    content.fits =
        fits_in(content.needed, room_.size) &&
        std::ranges::all_of(content.children, [](const Placed& child) { return child.measured->content.fits; });
    return content;
  }

 private:
  struct Child {
    const Element* element;
    /// The corner of its area is a margin before it.
    Extent extent;
    double grow;
    /// Along the stack, if the child's content does not decide it.
    Decided length;
    /// One that is empty is here only to grow.
    bool takes_gap = true;
  };

  void add(const Element& element) {
    const auto grow = element.get("grow");
    Child child{&element, read_extent(element, Box::of(room_.size)), grow ? grow->number(0, 1e6) : 0, std::nullopt};
    const Extent& extent = child.extent;
    if (extent.is_named) {
      throw Error(element.where(), "a stack places its own layers, so this one cannot have a named box",
                  "give it 'width' and 'height', or move it out of the stack");
    }
    if ((is_down_ ? extent.height : extent.width) == fixed)
      child.length = is_down_ ? extent.area.height : extent.area.width;
    // A picture has no size that it needs, so one that grows takes only what is left.
    if (!child.length && child.grow > 0 && element.kind() == LayerKind::image) child.length = 0;
    // Nor does it get too wide by growing taller.
    if (is_down_ && child.grow > 0) child.extent.max_width = std::min(extent.max_width, extent.area.width);
    const bool is_spacer = child.length && element.kind() != LayerKind::text;
    child.takes_gap = is_spacer || !measurer_.is_empty(element);
    if (!child.takes_gap && child.length) child.length = 0;
    if (!child.takes_gap && child.grow == 0) return;
    children_.push_back(child);
    growth_ += child.grow;
  }

  /// With its margin's corner `at`, or nowhere near an avoided box. A side that is not given follows its keys or
  /// content.
  const Measured& measure(const Child& child, std::optional<Point> at, Decided width, Decided height,
                          bool narrowest = false) {
    const Extent& extent = child.extent;
    return measurer_.measure(*child.element,
                             {{width.value_or(narrowest ? 0 : extent.area.width), height.value_or(extent.area.height)},
                              width || extent.width == fixed,
                              height || extent.height == fixed,
                              extent.height == fixed,
                              extent.max_width,
                              shrinking_,
                              at ? moved(room_.avoid, (*at + extent.area.corner()) * -1) : std::vector<Box>()});
  }

  void check_has_length(const Child& child, const Measured& measured) const {
    const double needed = is_down_ ? measured.content.needed.height : measured.content.needed.width;
    if (child.length || child.grow > 0 || needed > 0 || !measured.content.fits || room_.size.width == 0) return;
    const std::string_view key = is_down_ ? "height" : "width";
    throw Error(child.element->where(), fmt::format("this layer has no {} of its own, and a stack gives it none", key),
                fmt::format("add {} or 'grow'", quote(key)));
  }

  static bool bears_squeezing(const Placed& squeezed, const Placed& natural) {
    const Measured& measured = *squeezed.measured;
    const bool spills = is_open(*squeezed.element) && measured.size.height < natural.measured->size.height &&
                        measured.content.needed.height > measured.inside.size.height + fit_slack;
    return measured.content.fits && !spills;
  }

  Content downwards() {
    const Content natural = down(0, 0);
    const double spare = room_.size.height - natural.needed.height;
    if (spare < -fit_slack && yielding_ > -spare) {
      // Those that grow are the first to give way.
      Content squeezed = down(0, 1 + spare / yielding_);
      if (std::ranges::equal(squeezed.children, natural.children, bears_squeezing)) return squeezed;
    }
    if (spare <= 0 || !room_.has_height || (growth_ == 0 && valign_ == 0)) return natural;
    Content content;
    settle(room_.size.height, natural.needed.height, [&](double to_spend) {
      content = down(to_spend, 0);
      return content.needed.height - (growth_ > 0 ? to_spend : 0);
    });
    return content;
  }

  /// Spends `spare` on those that grow, or else on `valign`. A `squeeze` over 0 is a factor on those that may yield.
  Content down(double spare, double squeeze) {
    Content content;
    const double top = growth_ > 0 ? 0 : spare * valign_;
    double y = top;
    bool is_first = true;
    yielding_ = 0;
    for (const Child& child : children_) {
      if (child.takes_gap && !std::exchange(is_first, false)) y += gap_;
      const Box& area = child.extent.area;
      const bool may_stretch = room_.has_width && child.extent.width == unset;
      Decided width = may_stretch && stretches_ ? Decided(area.width) : std::nullopt;
      Decided height = child.length;
      if (child.grow > 0) {
        const double natural = !child.takes_gap ? 0
                               : height         ? *height
                                                : measure(child, Point{0, y}, width, {}).size.height;
        if (!height) yielding_ += natural;
        height = natural * (!height && squeeze > 0 ? squeeze : 1) + spare * child.grow / growth_;
      }
      const Measured* measured = &measure(child, Point{0, y}, width, height);
      const bool has_no_width = may_stretch && !width && measured->content.needed.width == 0;
      const double own_width = has_no_width ? area.width : measured->size.width;
      const double x = std::max(0.0, room_.size.width - area.x - own_width) * align_;
      if (has_no_width || (x > 0 && !room_.avoid.empty())) measured = &measure(child, Point{x, y}, own_width, height);
      check_has_length(child, *measured);
      content.children.push_back({child.element, Point{x, y} + area.corner(), measured});
      y += area.y + measured->size.height;
      content.needed = {std::max(content.needed.width, area.x + measured->size.width), y - top};
    }
    return content;
  }

  /// For a child of a stack that runs right, and is `height` tall.
  [[nodiscard]] Decided stretched(const Child& child, Decided height) const {
    return height && stretches_ && child.extent.height == unset ? Decided(*height - child.extent.area.y) : std::nullopt;
  }

  /// Takes `excess` off the widths, down to each one's longest word, and first from those that grow.
  void narrow(std::vector<double>& widths, double& excess, Decided height) {
    for (const bool growers : {true, false}) {
      std::vector<double> give(children_.size());
      double total = 0;
      for (std::size_t i = 0; i < children_.size() && excess > 0; ++i) {
        const Child& child = children_[i];
        if (child.length || (child.grow > 0) != growers) continue;
        give[i] = std::max(0.0, widths[i] - measure(child, {}, {}, stretched(child, height), true).size.width);
        total += give[i];
      }
      if (total == 0) continue;
      const double taken = std::min(excess, total);
      for (std::size_t i = 0; i < children_.size(); ++i) widths[i] -= taken * give[i] / total;
      excess -= taken;
    }
  }

  /// Shares `spare` among those that grow, each up to its `max_width`. Returns what none of them can take.
  double widen(std::vector<double>& widths, double spare) const {
    std::vector<std::size_t> growers;
    for (std::size_t i = 0; i < children_.size(); ++i) {
      if (children_[i].grow > 0) growers.push_back(i);
    }
    const auto headroom = [&](std::size_t i) { return std::max(0.0, children_[i].extent.max_width - widths[i]); };
    std::ranges::stable_sort(growers, {}, [&](std::size_t i) { return headroom(i) / children_[i].grow; });
    double growth = growth_;
    for (const std::size_t i : growers) {
      const double grow = children_[i].grow;
      const double taken = std::min(headroom(i), spare * grow / std::max(growth, grow));
      widths[i] += taken;
      spare -= taken;
      growth -= grow;
    }
    return spare;
  }

  /// For a child of a stack that runs right. If it is stretched, its box is no measure of that.
  double height_needed(const Child& child, const Measured& measured, Point at) {
    const double lacking = measured.content.needed.height - measured.inside.size.height;
    if (child.extent.height == fixed || lacking <= fit_slack) return measured.size.height;
    if (!measured.content.fits) return measured.size.height + lacking;
    if (!is_open(*child.element)) return measured.size.height;
    return std::max(measured.size.height, measure(child, at, measured.size.width, {}).size.height);
  }

  Content rightwards() {
    const Decided given_height = room_.has_height ? Decided(room_.size.height) : std::nullopt;
    std::vector<double> widths;
    double excess = -room_.size.width;
    bool is_first = true;
    for (const Child& child : children_) {
      const Measured& natural = measure(child, {}, child.length, stretched(child, given_height));
      check_has_length(child, natural);
      widths.push_back(child.takes_gap ? natural.size.width : 0);
      excess += child.extent.area.x + widths.back() + (child.takes_gap && !std::exchange(is_first, false) ? gap_ : 0);
    }
    narrow(widths, excess, given_height);
    const double spare = widen(widths, room_.has_width ? std::max(0.0, -excess) : 0);

    Content content{{room_.size.width + excess, 0}};
    double x = spare * align_;
    is_first = true;
    for (std::size_t i = 0; i < children_.size(); ++i) {
      const Child& child = children_[i];
      if (child.takes_gap && !std::exchange(is_first, false)) x += gap_;
      const Measured& measured = measure(child, Point{x, 0}, widths[i], stretched(child, given_height));
      content.children.push_back({child.element, {x, 0}, &measured});
      if (child.takes_gap) {
        const double height = height_needed(child, measured, {x, 0});
        content.needed.height = std::max(content.needed.height, child.extent.area.y + height);
      }
      x += child.extent.area.x + widths[i];
    }
    for (std::size_t i = 0; i < children_.size(); ++i) {
      place_across(children_[i], widths[i], given_height.value_or(content.needed.height), content.children[i]);
    }
    return content;
  }

  /// Stretches a child of a stack that runs right, or moves it down.
  void place_across(const Child& child, double width, double height, Placed& placed) {
    const Extent& extent = child.extent;
    const double room = std::max(0.0, height - extent.area.y);
    if (extent.height == unset && (stretches_ || placed.measured->content.needed.height == 0)) {
      placed.measured = &measure(child, placed.corner, width, room);
    } else {
      settle(room, placed.measured->size.height, [&](double spare) {
        placed.corner.y = spare * valign_;
        placed.measured = &measure(child, placed.corner, width, {});
        return placed.measured->size.height;
      });
    }
    placed.corner = placed.corner + extent.area.corner();
  }

  const Room& room_;
  Measurer& measurer_;
  double valign_;
  double align_ = 0;
  double gap_ = 0;
  bool is_down_ = true;
  bool stretches_ = true;
  std::vector<Child> children_;
  double growth_ = 0;
  /// The natural height of the children that grow and have no height of their own.
  double yielding_ = 0;
  Shrinking shrinking_;
};

}  // namespace

Content measure_stack(const Element& stack, const Room& room, Measurer& measurer) {
  constexpr double step = 0.02;
  Stacker stacker(stack, room, measurer);
  const auto min_scale = stack.get("min_scale");
  const double least = min_scale ? read_factor(*min_scale, step, 1) : room.shrinking.least;
  double too_big = std::min(room.shrinking.scale, measurer.shared_size(stack).value_or(1));
  Content best = stacker.at({too_big, least});
  // Within a stack that shrinks, all shrink together.
  if (best.fits || (!min_scale && least < 1)) return best;
  // Below `least`, only text with a `min_size` gets any smaller.
  double enough = std::min(least, too_big);
  if (enough < too_big) best = stacker.at({enough, least});
  if (!best.fits) {
    too_big = std::exchange(enough, step);
    best = stacker.at({enough, least});
  }
  while (best.fits) {
    const double scale = std::round((enough + too_big) / 2 / step) * step;
    if (scale < enough + tolerance_mm || scale > too_big - tolerance_mm) break;
    Content content = stacker.at({scale, least});
    (content.fits ? enough : too_big) = scale;
    if (content.fits) best = std::move(content);
  }
  return best;
}

void check_stack(const LayerView& view, const Content& content) {
  if (content.fits || fits_in(content.needed, view.box().size())) return;
  const double least = content.shrinking.least;
  throw no_room(view.element().where(),
                fmt::format("this stack's layers do not fit its box: {}{}",
                            least < 1 ? fmt::format("with its text at {}% ", format_rounded(100 * least)) : "",
                            view.overflow(content.needed)),
                least < 1 ? "enlarge the box, shorten the text, or lower 'min_scale'"
                          : "enlarge the box, shorten the text, or add 'min_scale' to let it shrink");
}

}  // namespace deckle
