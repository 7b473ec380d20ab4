#include "print/box_net.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace deckle {
namespace {

/// Draws a net in which the row of upright panels starts at the origin.
class NetBuilder {
 public:
  explicit NetBuilder(const BoxSize& box) : box_(box) {}

  /// A side, the front or the back to its right, and the end that hangs on that one.
  void add_half(Panel side, Panel face, bool is_last) {
    const bool is_first = net_.panels.empty();
    const Box narrow{x_, 0, box_.depth, box_.height};
    const Box wide{narrow.right(), 0, box_.width, box_.height};
    x_ = wide.right();
    add_panel(side, narrow, {is_first, true, false, true});
    add_panel(face, wide, {false, face == Panel::front, is_last, face == Panel::back});
    net_.folds.push_back({narrow.corner(), {narrow.x, narrow.bottom()}});
    net_.folds.push_back({wide.corner(), {wide.x, wide.bottom()}});
    if (is_first) add_glue_tab();
    if (is_last) cut({{x_, 0}, {x_, box_.height}});

    // What is at the bottom is what is at the top, turned over.
    const Transform to_bottom = Transform::scaling(1, -1).about(wide.center());
    add_dust_flap(narrow, {});
    add_dust_flap(narrow, to_bottom);
    if (face == Panel::front) {
      add_notched_edge(wide);
      add_end(Panel::bottom, wide, to_bottom);
    } else {
      add_end(Panel::top, wide, {});
      cut({{wide.x, wide.bottom()}, {wide.right(), wide.bottom()}});
    }
  }

  Net finish() && {
    const Box bounds = net_.cuts.bounds();
    const Transform shift = Transform::translation(bounds.corner() * -1);
    net_.size = bounds.size();
    net_.cuts = net_.cuts.transformed(shift);
    for (Net::PlacedPanel& panel : net_.panels) panel.transform = shift * panel.transform;
    for (Box& tab : net_.glue_tabs) tab = shift.bounds(tab);
    for (Net::Fold& fold : net_.folds) fold = {shift.apply(fold.from), shift.apply(fold.to)};
    return std::move(net_);
  }

 private:
  /// Whether a panel bleeds to the left, up, to the right and down, on the net.
  using Bleeds = std::array<bool, 4>;

  void add_panel(Panel panel, const Box& place, const Bleeds& bleeds) {
    // The lid hangs on the back, and is read from the front. The sides are upright when the box lies face up.
    const double turn = panel == Panel::top ? 180 : panel == Panel::left ? 90 : panel == Panel::right ? -90 : 0;
    const Transform transform = Transform::centring(panel_size(panel, box_), place.center(), turn);
    // Panels that only met would show a line of paper on a screen.
    const auto by = [&](std::size_t edge) { return bleeds.at(edge) ? net_bleed : 0.05; };
    const Box painted =
        Box::between({place.x - by(0), place.y - by(1)}, {place.right() + by(2), place.bottom() + by(3)});
    net_.panels.push_back({panel, transform, transform.inverse().bounds(painted)});
  }

  void cut(const std::vector<Point>& corners, const Transform& transform = {}) {
    net_.cuts.move_to(transform.apply(corners.front()));
    for (std::size_t i = 1; i < corners.size(); ++i) net_.cuts.line_to(transform.apply(corners[i]));
  }

  void add_glue_tab() {
    const double width = std::min(12.0, box_.width / 3);
    const double taper = std::min(3.0, box_.height / 8);
    cut({{0, 0}, {-width, taper}, {-width, box_.height - taper}, {0, box_.height}});
    net_.glue_tabs.push_back({-width, taper, width, box_.height - 2 * taper});
  }

  /// It narrows, so that the end beside it closes over it freely.
  void add_dust_flap(const Box& side, const Transform& transform) {
    const double length = std::min({15.0, box_.width / 2 - 1, box_.depth + tuck() - 1});
    const double taper = std::min(2.5, box_.depth / 5);
    cut({side.corner(), {side.x + taper, -length}, {side.right() - taper, -length}, {side.right(), 0}}, transform);
    net_.folds.push_back({transform.apply(side.corner()), transform.apply({side.right(), 0})});
  }

  /// Shallower than the lid's flap, which shows through it.
  void add_notched_edge(const Box& front) {
    const double deep = tuck() / 2;
    const double half = std::min(9.0, box_.width / 5);
    const double middle = front.center().x;
    cut({front.corner(), {middle - half, 0}});
    net_.cuts.curve_to({middle - 0.8 * half, deep * 4 / 3}, {middle + 0.8 * half, deep * 4 / 3}, {middle + half, 0});
    net_.cuts.line_to({front.right(), 0});
  }

  /// The lid or the bottom, with the rounded flap that tucks in.
  void add_end(Panel panel, const Box& face, const Transform& transform) {
    constexpr double slack = 0.4;
    const Box end{face.x, -box_.depth, face.width, box_.depth};
    add_panel(panel, transform.bounds(end), {true, panel == Panel::top, true, panel == Panel::bottom});
    for (const double y : {0.0, end.y})
      net_.folds.push_back({transform.apply({end.x, y}), transform.apply({end.right(), y})});
    const double left = end.x + slack;
    const double right = end.right() - slack;
    const double tip = end.y - tuck();
    const double round = std::min(tuck() * 0.7, box_.width / 3);
    Path path;
    path.move_to(face.corner());
    for (const Point corner : {end.corner(), Point{left, end.y}, Point{left, tip + round}}) path.line_to(corner);
    path.curve_to({left, tip + round * 0.45}, {left + round * 0.45, tip}, {left + round, tip});
    path.line_to({right - round, tip});
    path.curve_to({right - round * 0.45, tip}, {right, tip + round * 0.45}, {right, tip + round});
    for (const Point corner : {Point{right, end.y}, Point{end.right(), end.y}, Point{end.right(), 0}})
      path.line_to(corner);
    net_.cuts.append(path.transformed(transform));
  }

  [[nodiscard]] double tuck() const { return std::min(14.0, box_.height / 3); }

  BoxSize box_;
  Net net_;
  double x_ = 0;
};

}  // namespace

BoxSize box_size(Size card, std::size_t count, double thickness, bool sleeved) {
  // The slack also makes up for the box's own card, and for the flaps that tuck in.
  constexpr double slack = 1.5;
  constexpr double sleeve_margin = 3;
  constexpr double sleeve_thickness = 0.25;
  // A shallower box cannot be folded by hand.
  constexpr double least_depth = 5;
  const double more = slack + (sleeved ? sleeve_margin : 0);
  const double pile = static_cast<double>(count) * (thickness + (sleeved ? sleeve_thickness : 0));
  return {card.width + more, card.height + more, std::max(least_depth, pile + slack)};
}

Size panel_size(Panel panel, const BoxSize& box) {
  if (panel == Panel::front || panel == Panel::back) return {box.width, box.height};
  return {panel == Panel::left || panel == Panel::right ? box.height : box.width, box.depth};
}

std::vector<Net> box_nets(const BoxSize& box, bool in_two) {
  std::vector<NetBuilder> builders(in_two ? 2 : 1, NetBuilder(box));
  builders.front().add_half(Panel::left, Panel::front, in_two);
  builders.back().add_half(Panel::right, Panel::back, true);
  return mapped(builders, [](NetBuilder& builder) { return std::move(builder).finish(); });
}

}  // namespace deckle
