#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/diagnostic.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "layout/layers/leaves.hpp"

namespace deckle {
namespace {

struct Arc {
  Point radii;
  double rotation;
  bool large;
  bool clockwise;
  Point end;
};

/// Works where the ellipse is a unit circle, and follows it with a cubic for each quarter or less.
void add_arc(Path& path, Point start, const Arc& arc) {
  if (start == arc.end) return;
  if (std::abs(arc.radii.x) < tolerance_mm || std::abs(arc.radii.y) < tolerance_mm) {
    path.line_to(arc.end);
    return;
  }
  Transform from_unit =
      Transform::rotation(arc.rotation) * Transform::scaling(std::abs(arc.radii.x), std::abs(arc.radii.y));
  // Radii too small to span the ends grow until they do.
  const double growth = std::max(1.0, from_unit.inverse().apply(arc.end - start).length() / 2);
  from_unit = from_unit * Transform::scaling(growth, growth);
  const Point a = from_unit.inverse().apply(start);
  const Point chord = from_unit.inverse().apply(arc.end - start);
  const double half = std::min(1.0, chord.length() / 2);
  if (half < 1e-12) return;
  const double rise = std::sqrt(1 - half * half) * (arc.large == arc.clockwise ? -1 : 1);
  const Point center = a + chord * 0.5 + Point{-chord.y, chord.x} * (rise / chord.length());
  const double minor = 2 * std::asin(half);
  const double sweep = (arc.large ? 2 * std::numbers::pi - minor : minor) * (arc.clockwise ? 1 : -1);
  const int pieces = static_cast<int>(std::ceil(std::abs(sweep) / (std::numbers::pi / 2)));
  const double step = sweep / pieces;
  const double pull = 4 * std::tan(step / 4) / 3;
  const auto point = [&](double angle, double along_tangent) {
    return from_unit.apply(center + Point{std::cos(angle), std::sin(angle)} +
                           Point{-std::sin(angle), std::cos(angle)} * along_tangent);
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const double angle = std::atan2(a.y - center.y, a.x - center.x) + piece * step;
    path.curve_to(point(angle, pull), point(angle + step, -pull),
                  piece + 1 == pieces ? arc.end : point(angle + step, 0));
  }
}

class PathParser {
 public:
  PathParser(std::string_view data, const Location& where) : rest_(data), where_(where) {}

  Path parse() && {
    char command = 0;
    while (skip_separators()) {
      if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(rest_.front()) != std::string_view::npos) {
        if (command == 0 && rest_.front() != 'M' && rest_.front() != 'm') throw expected("M");
        command = rest_.front();
        rest_.remove_prefix(1);
      } else if (command == 0 || command == 'Z' || command == 'z') {
        throw expected(command == 0 ? "M" : "a command");
      }
      origin_ = command >= 'a' ? pen_ : Point{};
      run(command >= 'a' ? static_cast<char>(command - 'a' + 'A') : command);
      // Further points after a move are lines.
      if (command == 'M' || command == 'm') command = command == 'M' ? 'L' : 'l';
    }
    if (command == 0) throw expected("M");
    return std::move(path_);
  }

 private:
  [[nodiscard]] Error expected(std::string_view what) const {
    return {
        where_,
        fmt::format("this path needs {} {}", what, rest_.empty() ? "at its end" : "at " + quote(rest_.substr(0, 12))),
        "write SVG path data, such as M 0 0 L 10 0 L 5 8 Z"};
  }

  bool skip_separators() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,\t\n"), rest_.size()));
    return !rest_.empty();
  }

  double number() {
    constexpr double largest = 1e6;
    skip_separators();
    std::string_view after = rest_;
    const auto value = take_number(after);
    if (!value) throw expected("a number");
    if (std::abs(*value) > largest) throw expected("a number within the limit of 1,000,000");
    rest_ = after;
    return *value;
  }

  bool flag() {
    if (!skip_separators() || (rest_.front() != '0' && rest_.front() != '1')) throw expected("0 or 1");
    const bool set = rest_.front() == '1';
    rest_.remove_prefix(1);
    return set;
  }

  Point point() { return origin_ + Point{number(), number()}; }

  void run(char command) {
    const bool is_cubic = command == 'C' || command == 'S';
    const bool is_quadratic = command == 'Q' || command == 'T';
    const bool continues = (command == 'S' && (previous_ == 'C' || previous_ == 'S')) ||
                           (command == 'T' && (previous_ == 'Q' || previous_ == 'T'));
    const Point start = pen_;
    previous_ = command;
    if (is_cubic || is_quadratic) {
      const Point first = command == 'C' || command == 'Q' ? point() : continues ? start * 2 - control_ : start;
      control_ = is_cubic ? point() : first;
      pen_ = point();
      const double reach = is_cubic ? 1 : 2.0 / 3;
      path_.curve_to(start + (first - start) * reach, pen_ + (control_ - pen_) * reach, pen_);
    } else if (command == 'A') {
      const Arc arc{{number(), number()}, number(), flag(), flag(), point()};
      add_arc(path_, start, arc);
      pen_ = arc.end;
    } else if (command == 'M') {
      pen_ = subpath_start_ = point();
      path_.move_to(pen_);
    } else if (command == 'Z') {
      pen_ = subpath_start_;
      path_.close();
    } else {
      if (command != 'V') pen_.x = origin_.x + number();
      if (command != 'H') pen_.y = origin_.y + number();
      path_.line_to(pen_);
    }
  }

  std::string_view rest_;
  const Location& where_;
  Path path_;
  Point origin_;
  Point pen_;
  Point control_;
  Point subpath_start_;
  char previous_ = 0;
};

}  // namespace

Path parse_path_data(std::string_view data, const Location& where) { return PathParser(data, where).parse(); }

}  // namespace deckle
