#include "picture/svg/rewrites.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/css_text.hpp"

namespace deckle {
namespace {

/// Nothing if a variable has no value, or they refer to one another without end. Each one costs a step.
std::optional<std::string> substituted(std::string_view value, const SvgNode& node, std::size_t& steps_left) {
  std::string result;
  for (auto start = value.find("var("); start != nowhere; start = value.find("var(")) {
    if (steps_left == 0) return std::nullopt;
    --steps_left;
    result += value.substr(0, start);
    value.remove_prefix(start + 4);
    std::string_view inside = take_until(value, ")");
    std::string_view meaning = node.inherited(take_until(inside, ","));
    if (meaning.empty()) meaning = trim(inside);
    const auto plain = meaning.empty() ? std::nullopt : substituted(meaning, node, steps_left);
    if (!plain || (result += *plain).size() > limits::text_bytes) return std::nullopt;
  }
  return result += value;
}

void rewrite_value(std::string& value, const SvgNode& node) {
  if (value.find('(') == nowhere) return;
  if (std::size_t steps = limits::depth; value.find("var(") != nowhere)
    value = substituted(value, node, steps).value_or(value);
  for (const std::string_view press_color :
       {"icc-color(", "icc-named-color(", "device-cmyk(", "device-gray(", "cielab("}) {
    if (const auto start = value.find(press_color); start != nowhere && start > 0) value.resize(start);
  }
}

/// Illustrator puts all of a drawing in a switch, as the alternative to its private data. A group can be taken apart.
void settle_switch(SvgNode& node) {
  for (SvgNode& child : node.children) {
    if (child.has("requiredExtensions")) child.name = "metadata";
  }
  const auto is_choice = [](const SvgNode& child) { return !child.name.empty() && child.name != "metadata"; };
  const auto first = std::find_if(node.children.begin(), node.children.end(), is_choice);
  if (first == node.children.end() || first->has("requiredFeatures") || first->has("systemLanguage")) return;
  if (std::none_of(std::next(first), node.children.end(), is_choice)) node.name = "g";
}

/// Gives each character that has a place of its own a `tspan`, as librsvg reads no lists of places. Affinity and
/// Inkscape write them for kerning. Text with spans or collapsible spaces in it is left as it is.
void place_characters(SvgNode& node) {
  if (node.children.size() != 1 || !node.children.front().name.empty()) return;
  std::map<std::string, std::vector<std::string_view>> places;
  std::size_t count = 0;
  for (const char* key : {"x", "y", "dx", "dy"})
    count = std::max(count, (places[key] = split_outside(node.attribute(key), ", \t\r\n")).size());
  const std::string text = node.children.front().text;
  const bool has_loose_spaces = trim(text) != text || text.find("  ") != nowhere || text.find('\n') != nowhere;
  if (count < 2 || (has_loose_spaces && node.inherited("xml:space") != "preserve")) return;
  node.children.clear();
  for (std::size_t index = 0, at = 0; at < text.size(); ++index) {
    SvgNode span{.name = "tspan", .line = node.line, .parent = &node};
    for (const auto& [key, list] : places) {
      if (index < list.size() && !(key.starts_with('d') && list[index] == "0")) span.set(key, std::string(list[index]));
    }
    if (index == 0 || !span.attributes.empty()) {
      span.set("xml:space", "preserve");
      SvgNode& added = node.children.emplace_back(std::move(span));
      added.children.push_back({.name = "", .parent = &added});
    }
    append_utf8(node.children.back().children.front().text, next_code_point(text, at).value_or(U'\uFFFD'));
  }
  for (const auto& [key, list] : places) node.erase(key);
}

std::optional<Point> origin_in(const Box& box, std::string_view origin) {
  auto words = split_outside(origin, css_spaces);
  if (words.empty()) return box.corner();
  words.resize(2, "center");
  if (is_among(words[0], "top bottom") || is_among(words[1], "left right")) std::swap(words[0], words[1]);
  const auto offset = [](std::string_view word, double whole) {
    if (is_among(word, "left top")) return std::optional(0.0);
    return svg_length(word == "center" ? "50%" : is_among(word, "right bottom") ? "100%" : word, whole);
  };
  const auto x = offset(words[0], box.width);
  const auto y = offset(words[1], box.height);
  return x && y ? std::optional(box.corner() + Point{*x, *y}) : std::nullopt;
}

}  // namespace

void rewrite_elements(SvgTree& tree) {
  tree.root().for_each([&](SvgNode& node) {
    for (auto* list : {&node.attributes, &node.style}) {
      for (Property& property : *list) {
        if (property.name != "href" && property.name != "id") rewrite_value(property.value, node);
        // librsvg leaves out an element whose language is written as a locale.
        if (property.name == "xml:lang") std::replace(property.value.begin(), property.value.end(), '_', '-');
      }
    }
    // Of elements that share an id the first has it, also in an excerpt that has them in another order.
    if (node.has("id") && tree.find(fmt::format("#{}", node.attribute("id"))) != &node) node.erase("id");
    if (node.is("text tspan")) place_characters(node);
    if (node.name == "switch") settle_switch(node);
    if (const SvgNode* original = tree.copied_by(node); original && original->name == "symbol") {
      for (const std::string key : {"width", "height"}) {
        if (!node.has(key) && original->has(key)) node.set(key, std::string(original->property(key)));
      }
    }
  });
}

void rewrite_origins(SvgTree& tree, const SvgRenderer& renderer) {
  std::vector<SvgNode*> nodes;
  tree.root().for_each([&](SvgNode& node) {
    if (node.has("gradientTransform") || node.has("patternTransform")) return;
    if (node.has("transform-origin") || node.has("transform-box")) nodes.push_back(&node);
  });
  // A group's box depends on the transforms within it.
  std::reverse(nodes.begin(), nodes.end());
  for (SvgNode* node : nodes) {
    if (node->has("transform")) {
      const auto transform = parse_transform(node->property("transform"));
      if (!transform) continue;
      node->erase("transform");
      const Size viewport = viewport_around(*node);
      const bool is_own_box = node->has("transform-box") && node->property("transform-box") != "view-box";
      const auto origin = origin_in(is_own_box ? renderer.fill_box(*node, viewport) : Box::of(viewport),
                                    node->property("transform-origin"));
      const Transform m = transform->about(origin.value_or(Point()));
      node->set("transform", fmt::format("matrix({} {} {} {} {} {})", m.xx, m.yx, m.xy, m.yy, m.dx, m.dy));
      if (!origin) continue;
    }
    node->erase("transform-origin");
    node->erase("transform-box");
  }
}

SvgNode& reveal(SvgTree& tree, const std::string& id) {
  constexpr std::string_view drawable =
      "g symbol svg a switch use path rect circle ellipse line polygon polyline text image";
  SvgNode* element = tree.find('#' + id);
  if (!element) {
    Names ids;
    tree.root().for_each([&](const SvgNode& node) {
      if (node.parent && node.is(drawable) && node.has("id")) ids.emplace_back(node.attribute("id"));
    });
    throw Error({}, "it has no element with the id " + quote(id),
                ids.empty() ? "give the element an id in your editor" : suggest(id, ids));
  }
  if (!element->is(drawable)) {
    throw Error({}, fmt::format("that is the id of a <{}>, on line {}", element->name, element->line),
                "name a shape, a group, a layer or a symbol");
  }
  for (SvgNode* node = element; node; node = node->parent) {
    node->erase("display");
    node->erase("visibility");
    if (const auto view_box = node->name == "symbol" ? view_box_of(*node) : std::nullopt) {
      node->name = "svg";
      node->set("width", format_number(view_box->width));
      node->set("height", format_number(view_box->height));
    } else if (node->name == "symbol" || (node != element && node->name != "svg")) {
      node->name = "g";
    }
  }
  return *element;
}

}  // namespace deckle
