#include "picture/svg/support.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pango/pangofc-font.h>

#include <algorithm>

#include "core/color.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/css_text.hpp"
#include "text/font_map.hpp"

namespace deckle {
namespace {

constexpr std::string_view to_paths = "convert the text to paths in your editor";
constexpr std::string_view to_plain = "in your editor, get that look from plain shapes and colours, or export a PNG";

/// librsvg skips what it does not know without a word, so these lists say what it draws.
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
    "url rgb rgba hsl hsla blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia";
constexpr std::string_view drawn_units = "px em ex in cm mm pt pc deg grad rad";

constexpr std::string_view paint_properties = "fill stroke color stop-color flood-color lighting-color";
constexpr std::string_view quantities =
    "x y width height cx cy r rx ry opacity fill-opacity stroke-opacity stop-opacity stroke-width";

/// Whether the value asks for no more than librsvg does unasked.
bool is_neutral(std::string_view name, std::string_view value) {
  if (name == "image-rendering") return !is_among(value, "pixelated crisp-edges");
  return value.empty() || svg_length(value, 1) == 0.0 ||
         is_among(lower(value), "normal none auto inherit initial unset baseline alphabetic srgb transparent");
}

bool is_color(const std::string& word) {
  if (word.starts_with('#')) return parse_color(word).has_value();
  // Pango has all the names of CSS.
  return is_among(word, "none transparent currentcolor context-fill context-stroke") ||
         pango_color_parse(nullptr, word.c_str()) != 0;
}

/// Whether librsvg knows every function and unit in a value, and its keyword where it lacks some of CSS's.
bool is_understood(std::string_view name, std::string_view value) {
  const std::string text = lower(trim(value));
  if (text.empty() || is_among(text, "inherit unset auto") || is_among(name, "font-family font")) return true;
  if (is_among(name, paint_properties) && text.find('(') == std::string::npos) return is_color(text);
  if (std::string_view number = text; is_among(name, quantities) && !take_number(number)) return false;
  if (name == "stroke-linejoin") return is_among(text, "miter round bevel");
  if (name == "font-variant") return is_among(text, "normal small-caps");
  if (is_among(name, "mix-blend-mode mode")) return !text.starts_with("plus-");
  if (name == "transform") return parse_transform(value).has_value() && text.find("turn") == std::string::npos;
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

bool holds(const SvgNode& outer, const SvgNode& inner) {
  return &outer == &inner || (inner.parent && holds(outer, *inner.parent));
}

std::vector<std::string_view> unquoted(std::string_view list) {
  auto names = split_outside(list, ",");
  for (std::string_view& name : names) {
    if (name.size() > 1 && (name.starts_with('"') || name.starts_with('\''))) name = name.substr(1, name.size() - 2);
  }
  return names;
}

/// The families that an element's text asks for, by `font-family` or at the end of `font`.
std::vector<std::string_view> families_of(const SvgNode& node) {
  if (const std::string_view list = node.property("font-family"); !list.empty() && list != "inherit")
    return unquoted(list);
  std::string_view font = node.property("font");
  const auto words = split_outside(font.substr(0, find_outside(font, ",")), css_spaces);
  const auto size = std::find_if(words.rbegin(), words.rend(), [](auto word) { return take_number(word).has_value(); });
  if (size != words.rend()) return unquoted({size->end(), font.end()});
  return node.parent ? families_of(*node.parent) : std::vector<std::string_view>();
}

class Inspector {
 public:
  Inspector(const SvgTree& tree, const SvgNode& node, Omissions& omissions)
      : tree_(tree), node_(node), omissions_(omissions) {}

  void check_unknown_element() {
    const bool is_text = node_.is("textPath flowRoot altGlyph");
    const bool has_fallback = node_.parent->name == "switch" && node_.has("requiredFeatures");
    if (has_fallback || (is_text && trim(node_.content()).empty())) return;
    const bool moves = node_.name.starts_with("animate") || node_.name == "set";
    omissions_.add(fmt::format("a <{}>", node_.name), node_.line,
                   is_text ? to_paths
                   : moves ? "delete the animation, and draw the moment that you want"
                           : to_plain);
  }

  void check_properties() {
    for (const Property& attribute : node_.attributes) {
      if (is_among(attribute.name, "d points transform gradientTransform patternTransform")) {
        check_geometry(attribute);
      } else if (is_among(attribute.name, drawn_properties) || attribute.name == "mode") {
        check_value(attribute);
      } else if (is_among(attribute.name, undrawn_attributes)) {
        check_undrawn(attribute);
      }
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
    const bool is_in_clip = node_.name == "clipPath" || (node_.parent && node_.parent->name == "clipPath");
    if (is_in_clip && node_.has("clip-path")) add("a clip on a clip", "intersect the two shapes in your editor");
    if (node_.name == "symbol" && !(is_neutral("x", node_.attribute("x")) && is_neutral("y", node_.attribute("y"))))
      add("a position", "give it to the <use> instead");
    const std::string_view link = node_.attribute("href");
    if (link.empty() || node_.name == "a") return;
    if (node_.is("filter image")) {
      add("a reference to " + quote(link), "copy what it refers to into its place");
    } else {
      check_address(link);
    }
  }

  void check_copy(const SvgNode& original) {
    if (original.name == "svg" && (node_.has("width") || node_.has("height")))
      add("a size for an <svg>", "make that <svg> a <symbol>");
    const auto is_variable = [](const Property& property) { return property.name.starts_with("--"); };
    for (const SvgNode* above = &node_; above->parent; above = above->parent) {
      if (std::any_of(above->style.begin(), above->style.end(), is_variable) && !holds(*above, original))
        add("a variable for the copy", "set variables on the <svg>, or unlink the copy");
    }
  }

  void check_font(const Fonts& fonts) {
    const auto families = families_of(node_);
    const auto is_there = [&](std::string_view name) {
      return fonts.has_family(name) ||
             is_among(lower(name), "serif sans sans-serif monospace cursive fantasy system-ui");
    };
    if (families.empty() || std::any_of(families.begin(), families.end(), is_there)) return;
    add("the missing font " + quote(families.front()),
        "another font stands in; list its file under 'fonts:' in the deck, or convert the text to paths");
  }

  /// librsvg draws outlines alone, and a numbered box for a character that no font has.
  void check_glyphs(const std::string& text, const FontMap& map) {
    const Handle<PangoContext, g_object_unref> context(pango_font_map_create_context(map.get()));
    const Handle<PangoLayout, g_object_unref> layout(pango_layout_new(context.get()));
    PangoFontDescription* font = pango_context_get_font_description(context.get());
    pango_font_description_set_family(font, fmt::format("{}", fmt::join(families_of(node_), ",")).c_str());
    pango_layout_set_font_description(layout.get(), font);
    pango_layout_set_text(layout.get(), text.c_str(), -1);
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0)
      add("a character that no font has", "list a font that has it under 'fonts:' in the deck");
    const Handle<PangoLayoutIter, pango_layout_iter_free> runs(pango_layout_get_iter(layout.get()));
    for (bool has_more = true; has_more; has_more = pango_layout_iter_next_run(runs.get()) != 0) {
      const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(runs.get());
      PangoFont* used = run ? run->item->analysis.font : nullptr;
      if (used && face_of(pango_fc_font_get_pattern(PANGO_FC_FONT(used))).has_colors)
        add("a colour emoji", "put it in a text layer of the template instead");
    }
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

  /// librsvg draws a path up to its first fault, and makes nothing of faulty points or a faulty transform.
  void check_geometry(const Property& attribute) {
    const auto& [name, value, is_important] = attribute;
    const std::string_view text = trim(value);
    bool is_sound = false;
    if (name == "d") {
      is_sound =
          text.empty() || ((text.front() == 'M' || text.front() == 'm') &&
                           value[std::strspn(value.c_str(), "0123456789 .,-+eE\t\r\nMmZzLlHhVvCcSsQqTtAa")] == 0);
    } else if (name == "points") {
      const std::size_t count = svg_numbers(text).size();
      is_sound = text.empty() || (count > 0 && count % 2 == 0);
    } else {
      // Units are for CSS alone.
      is_sound = parse_transform(text) && text.find("px") == std::string::npos && text.find("deg") == std::string::npos;
    }
    if (!is_sound) add("a faulty " + quote(name), "open the file in an editor, and save it again as plain SVG");
  }

  void check_value(const Property& property) {
    const auto& [name, value, is_important] = property;
    if (trim(value) != node_.property(name)) return;
    for (const std::string_view url : urls_in(value)) check_address(url);
    const auto is_fallback = [&](const Property& other) {
      return other.name == property.name && is_understood(other.name, other.value);
    };
    if (std::ranges::any_of(node_.style, is_fallback) || std::ranges::any_of(node_.attributes, is_fallback)) return;
    add(quote(name + ": " + value), value.find("var(") == std::string::npos ? to_plain : "give that variable a value");
  }

  void check_undrawn(const Property& property) {
    const std::string_view value = node_.property(property.name);
    const bool is_for_text =
        std::ranges::any_of(text_prefixes, [&](auto start) { return property.name.starts_with(start); });
    // In CSS, `rotate` turns any element.
    const bool turns = property.name == "rotate" && node_.attribute("rotate").empty();
    // Inkscape gives each line of a flowed text its place as well.
    const auto is_placed = [](const SvgNode& child) { return child.has("y"); };
    if (is_among(property.name, "shape-inside shape-subtract shape-margin inline-size") &&
        std::any_of(node_.children.begin(), node_.children.end(), is_placed)) {
      return;
    }
    if (is_neutral(property.name, value) || (is_for_text && !turns && !holds_text(node_))) return;
    add(quote(fmt::format("{}: {}", property.name, value)), is_for_text && !turns ? to_paths : to_plain);
  }

  const SvgTree& tree_;
  const SvgNode& node_;
  Omissions& omissions_;
};

}  // namespace

void find_omissions(const SvgTree& tree, const SvgNodes& nodes, const Fonts* fonts, Omissions& omissions) {
  const FontMap map = fonts ? make_font_map(*fonts) : nullptr;
  for (const SvgNode* node : nodes) {
    if (is_invisible(*node) || node->name == "metadata") continue;
    Inspector inspector(tree, *node, omissions);
    if (!is_known(*node)) {
      inspector.check_unknown_element();
      continue;
    }
    inspector.check_properties();
    inspector.check_attributes();
    if (const SvgNode* original = tree.copied_by(*node)) inspector.check_copy(*original);
    if (!fonts || !node->is("text tspan")) continue;
    const std::string text = sum_of(node->children, &SvgNode::text);
    if (!trim(text).empty()) inspector.check_font(*fonts);
    if (g_str_is_ascii(text.c_str()) == 0) inspector.check_glyphs(text, map);
  }
}

}  // namespace deckle
