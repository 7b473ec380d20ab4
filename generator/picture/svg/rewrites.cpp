#include "picture/svg/rewrites.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/css_text.hpp"

namespace deckle {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_variable(const Property& property) { return property.name.starts_with("--"); }

bool uses_variables(const SvgTree& tree, const SvgNode& node) {
  const auto uses = [](const Property& property) { return property.value.find("var(") != nowhere; };
  const SvgNode* target = node.name == "use" ? tree.find(node.attribute("href")) : nullptr;
  return std::any_of(node.style.begin(), node.style.end(), uses) ||
         std::any_of(node.attributes.begin(), node.attributes.end(), uses) ||
         (target && uses_variables(tree, *target)) ||
         std::any_of(node.children.begin(), node.children.end(),
                     [&](auto& child) { return uses_variables(tree, child); });
}

/// Nothing if a variable has no value, or they refer to one another without end. Each one costs a step.
std::optional<std::string> substituted(std::string_view value, const SvgNode& node, std::size_t& steps_left) {
  std::string result;
  for (auto start = value.find("var("); start != nowhere; start = value.find("var(")) {
    if (steps_left == 0) return std::nullopt;
    --steps_left;
    result += value.substr(0, start);
    value.remove_prefix(start + 4);
    const std::string_view inside = value.substr(0, find_outside(value, ")"));
    value.remove_prefix(std::min(inside.size() + 1, value.size()));
    const std::size_t comma = find_outside(inside, ",");
    std::string_view meaning = node.inherited(trim(inside.substr(0, comma)));
    if (meaning.empty() && comma < inside.size()) meaning = trim(inside.substr(comma + 1));
    const auto plain = meaning.empty() ? std::nullopt : substituted(meaning, node, steps_left);
    if (!plain || (result += *plain).size() > limits::text_bytes) return std::nullopt;
  }
  return result += value;
}

void rewrite_value(std::string& value, const SvgNode& node) {
  if (std::size_t steps = limits::depth; value.find("var(") != nowhere)
    value = substituted(value, node, steps).value_or(value);
  for (const std::string_view press_color :
       {"icc-color(", "icc-named-color(", "device-cmyk(", "device-gray(", "cielab("}) {
    if (const auto start = value.find(press_color); start != nowhere && start > 0) value.resize(start);
  }
}

/// The steps that the specification gives for it.
void expand_drop_shadows(SvgNode& filter) {
  std::string previous = "SourceGraphic";
  std::size_t count = 0;
  for (auto step = filter.children.begin(); step != filter.children.end(); ++step) {
    if (!step->name.starts_with("fe")) continue;
    if (!step->has("result")) step->set("result", fmt::format("unnamed-step-{}", ++count));
    const std::string source = step->has("in") ? std::string(step->attribute("in")) : previous;
    previous = step->attribute("result");
    if (step->name != "feDropShadow") continue;
    const auto given = [&](std::string_view key) { return std::string(step->has(key) ? step->attribute(key) : "2"); };
    const auto insert = [&](std::string name, const std::vector<Property>& attributes) {
      SvgNode added{std::move(name), step->line, step->attributes, step->style, "", &filter};
      for (const std::string_view key : {"id", "in", "result"}) added.erase(key);
      for (const Property& attribute : attributes) added.set(attribute.name, attribute.value);
      filter.children.insert(step, std::move(added));
    };
    insert("feGaussianBlur", {{"in", source}, {"stdDeviation", given("stdDeviation")}});
    insert("feOffset", {{"dx", given("dx")}, {"dy", given("dy")}, {"result", "shape-of-shadow"}});
    insert("feFlood", {});
    insert("feComposite", {{"in2", "shape-of-shadow"}, {"operator", "in"}, {"result", "tinted-shadow"}});
    step->name = "feComposite";
    step->set("in", source);
    step->set("in2", "tinted-shadow");
  }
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

void rewrite_styles(SvgTree& tree) {
  bool has_variables = false;
  tree.root().for_each([&](const SvgNode& node) {
    has_variables = has_variables || std::any_of(node.style.begin(), node.style.end(), is_variable);
  });
  // What a <use> shows takes its variables from the <use>, so each needs a copy of its own.
  std::vector<std::pair<SvgNode*, SvgNode>> copies;
  const auto find_copies = [&](SvgNode& node) {
    const SvgNode* target = has_variables && node.name == "use" ? tree.find(node.attribute("href")) : nullptr;
    if (target && uses_variables(tree, *target)) copies.emplace_back(&node, *target);
  };
  for (tree.root().for_each(find_copies); !copies.empty();) {
    const auto [use, original] = std::move(copies.back());
    copies.pop_back();
    SvgNode& copy = tree.copy(original, use->append({"defs"}));
    use->set("href", fmt::format("#{}", copy.attribute("id")));
    copy.for_each(find_copies);
  }
  tree.root().for_each([](SvgNode& node) {
    for (auto* list : {&node.attributes, &node.style}) {
      for (Property& property : *list) {
        if (!is_among(property.name, "href d id")) rewrite_value(property.value, node);
      }
    }
    if (node.name == "filter") expand_drop_shadows(node);
  });
}

void rewrite_origins(SvgTree& tree, const SvgRenderer& renderer) {
  std::vector<SvgNode*> nodes;
  tree.root().for_each([&](SvgNode& node) {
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
