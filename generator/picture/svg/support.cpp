#include "picture/svg/support.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/css_text.hpp"
#include "picture/svg/excerpt.hpp"

namespace deckle {
namespace {

constexpr std::string_view to_paths = "convert the text to paths in your editor";
constexpr std::string_view to_plain = "in your editor, get that look from plain shapes and colours, or export a PNG";

/// From librsvg's properties.rs. These may be attributes too.
constexpr std::string_view drawn_properties =
    "baseline-shift clip-path clip-rule color color-interpolation-filters cx cy direction display enable-background "
    "fill fill-opacity fill-rule filter flood-color flood-opacity font-family font-size font-stretch font-style "
    "font-variant font-weight glyph-orientation-vertical height letter-spacing lighting-color marker-end marker-mid "
    "marker-start mask mask-type opacity overflow paint-order r rx ry shape-rendering stop-color stop-opacity stroke "
    "stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width "
    "text-anchor text-decoration text-rendering transform unicode-bidi visibility width writing-mode x y";
constexpr std::string_view drawn_css_only = "font isolation line-height marker mix-blend-mode text-orientation";
/// The other attributes that SVG gives a look. Any beyond them means nothing to a browser either.
constexpr std::string_view undrawn_attributes =
    "alignment-baseline clip color-interpolation dominant-baseline font-size-adjust glyph-orientation-horizontal "
    "image-rendering kerning rotate textLength transform-origin vector-effect word-spacing";
/// These have no bearing on paper, or only on the page around an SVG, or editors write them beside one that is drawn.
constexpr std::string_view idle_properties =
    "cursor pointer-events user-select touch-action will-change outline color-rendering color-scheme solid-color "
    "solid-opacity position top left right bottom float z-index vertical-align flex flex-shrink box-sizing max-width "
    "max-height min-width min-height margin padding text-align white-space block-progression text-decoration-color "
    "text-decoration-style text-decoration-line shape-padding font-kerning transform-box";
/// What has a bearing only on text.
constexpr std::array<std::string_view, 12> text_prefixes{"font",   "text",    "word",      "letter",
                                                         "shape-", "inline-", "alignment", "dominant",
                                                         "glyph",  "kerning", "rotate",    "baseline"};
constexpr std::string_view drawn_functions =
    "url rgb rgba hsl hsla matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy blur "
    "brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia";
constexpr std::string_view drawn_units = "px em ex in cm mm pt pc deg grad rad";

/// Whether the value asks for no more than librsvg does unasked.
bool is_neutral(std::string_view name, std::string_view value) {
  if (name == "image-rendering") return !is_among(value, "pixelated crisp-edges");
  return value.empty() || svg_length(value, 1) == 0.0 ||
         is_among(lower(value), "normal none auto inherit initial unset baseline alphabetic srgb transparent");
}

/// Whether librsvg knows every function and unit in a value, and its keyword where it lacks some of CSS's.
bool is_understood(std::string_view name, std::string_view value) {
  const std::string text = lower(value);
  if (text == "inherit" || name == "font-family" || name == "font") return true;
  if (name == "stroke-linejoin") return is_among(text, "miter round bevel");
  if (name == "font-variant") return is_among(text, "normal small-caps");
  if (name == "mix-blend-mode") return !text.starts_with("plus-");
  if (name == "transform" && text.find('%') != std::string::npos) return false;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_hex = rest.starts_with('#');
    rest.remove_prefix(is_hex ? 1 : 0);
    if (!is_hex && take_number(rest)) {
      const std::string unit = rest.starts_with('-') ? "" : take_identifier(rest);
      if (!unit.empty() && !is_among(unit, drawn_units)) return false;
      continue;
    }
    const std::string word = take_identifier(rest);
    if (rest.starts_with('(') && !word.empty() && !is_among(word, drawn_functions)) return false;
    if (word == "url") rest.remove_prefix(std::min(rest.find(')'), rest.size()));
    if (word.empty() && !rest.empty()) rest.remove_prefix(1);
  }
  return true;
}

bool holds_text(const SvgNode& node) {
  return node.is("text tspan tref") || std::any_of(node.children.begin(), node.children.end(), holds_text);
}

class Inspector {
 public:
  Inspector(const SvgTree& tree, const SvgNode& node, Omissions& omissions)
      : tree_(tree), node_(node), omissions_(omissions) {}

  void check_unknown_element() {
    const bool is_text = node_.is("textPath flowRoot altGlyph");
    const bool has_fallback =
        node_.parent->name == "switch" && (node_.has("requiredExtensions") || node_.has("requiredFeatures"));
    if (has_fallback || (is_text && trim(node_.content()).empty())) return;
    const bool moves = node_.name.starts_with("animate") || node_.name == "set";
    omissions_.add(fmt::format("a <{}>", node_.name), node_.line,
                   is_text ? to_paths
                   : moves ? "delete the animation, and draw the moment that you want"
                           : to_plain);
  }

  void check_properties() {
    for (const Property& attribute : node_.attributes) {
      if (is_among(attribute.name, drawn_properties)) check_value(attribute);
      if (is_among(attribute.name, undrawn_attributes)) check_undrawn(attribute);
    }
    for (const Property& declaration : node_.style) {
      if (is_among(declaration.name, drawn_properties) || is_among(declaration.name, drawn_css_only)) {
        check_value(declaration);
      } else if (!declaration.name.starts_with('-') && !declaration.name.starts_with("transition") &&
                 !is_among(declaration.name, idle_properties)) {
        check_undrawn(declaration);
      }
    }
  }

  void check_attributes() {
    if (node_.is("text tspan")) {
      for (const std::string_view key : {"x", "y", "dx", "dy"}) {
        if (split_outside(node_.attribute(key), ", \t\r\n").size() > 1)
          add(fmt::format("a list of {} positions", key), to_paths);
      }
    }
    if (node_.has("pathLength") && !is_neutral("", node_.inherited("stroke-dasharray"))) add("a pathLength", to_plain);
    if (node_.name == "a" || node_.picture || !node_.has("href") || node_.attribute("href").starts_with("data:"))
      return;
    check_address(node_.attribute("href"));
    const SvgNode* target = tree_.find(node_.attribute("href"));
    if (node_.name == "use" && target && target->name == "svg" && (node_.has("width") || node_.has("height")))
      add("a size for an <svg>", "make that <svg> a <symbol>");
  }

  void check_font(const Fonts& fonts) {
    const auto is_written = [](const SvgNode& child) { return !trim(child.text).empty(); };
    if (std::none_of(node_.children.begin(), node_.children.end(), is_written)) return;
    const auto families = split_outside(node_.inherited("font-family"), ",");
    const auto unquoted = [](std::string_view name) {
      return name.size() > 1 && (name.starts_with('"') || name.starts_with('\'')) ? name.substr(1, name.size() - 2)
                                                                                  : name;
    };
    const auto is_there = [&](std::string_view name) {
      return fonts.has_family(unquoted(name)) ||
             is_among(lower(unquoted(name)), "serif sans sans-serif monospace cursive fantasy system-ui");
    };
    if (families.empty() || std::any_of(families.begin(), families.end(), is_there)) return;
    add("the missing font " + quote(unquoted(families.front())),
        "another font stands in; list its file under 'fonts:' in the deck, or convert the text to paths");
  }

 private:
  void add(const std::string& what, std::string_view hint) {
    omissions_.add(fmt::format("{} in a <{}>", what, node_.name), node_.line, hint);
  }

  void check_address(std::string_view address) {
    if (tree_.find(address)) return;
    add("a reference to " + quote(address),
        address.starts_with('#') ? "no element has that id" : "copy what it refers to into this file");
  }

  void check_value(const Property& property) {
    const auto& [name, value, is_important] = property;
    if (trim(value) != node_.property(name)) return;
    for (const std::string_view url : urls_in(value)) check_address(url);
    const auto is_fallback = [&](const Property& other) {
      return other.name == property.name && is_understood(other.name, other.value);
    };
    if (std::any_of(node_.style.begin(), node_.style.end(), is_fallback) ||
        std::any_of(node_.attributes.begin(), node_.attributes.end(), is_fallback)) {
      return;
    }
    add(quote(name + ": " + value), value.find("var(") == std::string::npos ? to_plain : "give that variable a value");
  }

  void check_undrawn(const Property& property) {
    const std::string_view value = node_.property(property.name);
    const bool is_for_text = std::any_of(text_prefixes.begin(), text_prefixes.end(),
                                         [&](std::string_view prefix) { return property.name.starts_with(prefix); });
    // In CSS, `rotate` turns any element.
    const bool turns = property.name == "rotate" && node_.attribute("rotate").empty();
    if (is_neutral(property.name, value) || (is_for_text && !turns && !holds_text(node_))) return;
    add(quote(fmt::format("{}: {}", property.name, value)), is_for_text && !turns ? to_paths : to_plain);
  }

  const SvgTree& tree_;
  const SvgNode& node_;
  Omissions& omissions_;
};

}  // namespace

void find_omissions(const SvgTree& tree, const SvgNode& node, const Fonts* fonts, Omissions& omissions) {
  if (is_invisible(node) || node.name == "metadata") return;
  Inspector inspector(tree, node, omissions);
  if (!is_known(node)) {
    inspector.check_unknown_element();
    return;
  }
  inspector.check_properties();
  inspector.check_attributes();
  if (fonts && node.is("text tspan")) inspector.check_font(*fonts);
}

bool is_invisible(const SvgNode& node) {
  for (const SvgNode* above = &node; above; above = above->parent) {
    if (above->opacity() <= 0) return true;
  }
  return is_among(node.inherited("visibility"), "hidden collapse");
}

}  // namespace deckle
