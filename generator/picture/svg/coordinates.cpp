#include "picture/svg/coordinates.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numbers.hpp"

namespace deckle {
namespace {

/// Steps over a number and its unit. Gives user units or degrees.
std::optional<double> take_quantity(std::string_view& text) {
  static constexpr std::array<std::pair<std::string_view, double>, 10> units{{{"px", 1},
                                                                              {"in", 96},
                                                                              {"cm", 96 / 2.54},
                                                                              {"mm", 96 / 25.4},
                                                                              {"pt", 96 / 72.0},
                                                                              {"pc", 16},
                                                                              {"deg", 1},
                                                                              {"grad", 0.9},
                                                                              {"rad", 180 / std::numbers::pi},
                                                                              {"turn", 360}}};
  const auto number = take_number(text);
  if (!number || text.empty() || text.front() < 'a') return number;
  const auto* unit = find_by(units, true, [&](const auto& each) { return text.starts_with(each.first); });
  if (unit) text.remove_prefix(unit->first.size());
  return unit ? *number * unit->second : number;
}

std::string_view past_separators(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(", \t\r\n"), text.size()));
}

std::optional<Transform> transform_step(std::string_view name, std::vector<double> v) {
  const std::size_t count = v.size();
  if (count == 0) return std::nullopt;
  v.resize(6);
  const auto slope = [](double degrees) { return std::tan(degrees * std::numbers::pi / 180); };
  if (name == "matrix" && count == 6) return Transform{v[0], v[1], v[2], v[3], v[4], v[5]};
  if (name == "translate" || name == "translateX") return Transform::translation({v[0], v[1]});
  if (name == "translateY") return Transform::translation({0, v[0]});
  if (name == "scale") return Transform::scaling(v[0], count == 1 ? v[0] : v[1]);
  if (name == "scaleX") return Transform::scaling(v[0], 1);
  if (name == "scaleY") return Transform::scaling(1, v[0]);
  if (name == "rotate") return Transform::rotation(v[0]).about({v[1], v[2]});
  if (name == "skew" || name == "skewX") return Transform{1, slope(v[1]), slope(v[0]), 1, 0, 0};
  if (name == "skewY") return Transform{1, slope(v[0]), 0, 1, 0, 0};
  return std::nullopt;
}

}  // namespace

std::vector<double> svg_numbers(std::string_view text) {
  std::vector<double> all;
  while (!(text = past_separators(text)).empty()) {
    const auto quantity = take_quantity(text);
    if (!quantity) return {};
    all.push_back(*quantity);
  }
  return all;
}

std::optional<double> svg_length(std::string_view text, double hundred_percent) {
  const auto quantity = take_quantity(text);
  if (quantity && text == "%") return *quantity * hundred_percent / 100;
  return text.empty() ? quantity : std::nullopt;
}

std::optional<Box> view_box_of(const SvgNode& node) {
  const std::vector<double> v = svg_numbers(node.attribute("viewBox"));
  return v.size() == 4 && v[2] > 0 && v[3] > 0 ? std::optional(Box{v[0], v[1], v[2], v[3]}) : std::nullopt;
}

Size viewport_around(const SvgNode& node) {
  const SvgNode* above = node.parent;
  if (!above) return frame_of(node, {}).value_or(Box()).size();
  if (const auto view_box = above->is("svg symbol") ? view_box_of(*above) : std::nullopt) return view_box->size();
  const Size outer = viewport_around(*above);
  return above->name == "svg" ? frame_of(*above, outer).value_or(Box::of(outer)).size() : outer;
}

std::optional<Box> frame_of(const SvgNode& node, Size viewport) {
  const auto length = [&](std::string_view key, std::string_view otherwise, double whole) {
    return svg_length(node.has(key) ? node.property(key) : otherwise, whole);
  };
  const auto x = length("x", "0", viewport.width);
  const auto y = length("y", "0", viewport.height);
  const auto width = length("width", "100%", viewport.width);
  const auto height = length("height", "100%", viewport.height);
  return x && y && width && height ? std::optional(Box{*x, *y, *width, *height}) : std::nullopt;
}

Transform fitted(const SvgNode& node, const Box& content, const Box& frame) {
  const auto says = [rule = node.attribute("preserveAspectRatio")](std::string_view word) {
    return rule.find(word) != std::string_view::npos;
  };
  if (says("none")) return Transform::mapping(content, frame);
  const auto share = [&](std::string_view low, std::string_view high) { return says(low) ? 0 : says(high) ? 1 : 0.5; };
  return Transform::fitting(content, frame, {share("xMin", "xMax"), share("YMin", "YMax")}, says("slice"));
}

std::optional<Transform> parse_transform(std::string_view text) {
  Transform all;
  while (!(text = past_separators(text)).empty() && text != "none") {
    const auto open = text.find('(');
    const auto close = text.find(')', open);
    if (close == std::string_view::npos) return std::nullopt;
    const auto step = transform_step(trim(text.substr(0, open)), svg_numbers(text.substr(open + 1, close - open - 1)));
    if (!step) return std::nullopt;
    all = all * *step;
    text.remove_prefix(close + 1);
  }
  return all;
}

std::optional<Transform> inner_transform(const SvgNode& node, Size viewport) {
  const auto own = parse_transform(node.property("transform"));
  if (!own || node.name != "svg") return own;
  const auto frame = frame_of(node, viewport);
  if (!frame) return std::nullopt;
  const auto view_box = view_box_of(node);
  return *own * (view_box ? fitted(node, *view_box, *frame) : Transform::translation(frame->corner()));
}

}  // namespace deckle
