#include "picture/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "picture/svg/cascade.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/digest.hpp"
#include "picture/svg/inner_picture.hpp"
#include "picture/svg/layer.hpp"
#include "picture/svg/links.hpp"
#include "picture/svg/reader.hpp"
#include "picture/svg/rewrites.hpp"
#include "picture/svg/support.hpp"
#include "picture/svg/workload.hpp"

namespace deckle {
namespace {

constexpr Size default_viewport{100, 100};

bool is_visible(const Box& box) { return box.width > tolerance_mm && box.height > tolerance_mm; }

/// In an excerpt the root is an inner element, so it must state what goes without saying for an outermost one.
void fix_viewport(SvgNode& root, Size size) {
  root.set("width", fmt::to_string(size.width));
  root.set("height", fmt::to_string(size.height));
  root.set("overflow", "visible");
  root.erase("x");
  root.erase("y");
}

constexpr double measuring_pixels = 512;

void add_leaves(const SvgNode& node, SvgNodes& leaves) {
  if (!node.is("svg g a")) leaves.push_back(&node);
  for (const SvgNode& child : node.children) {
    if (node.is("svg g a") && !child.name.empty() && is_shown(child)) add_leaves(child, leaves);
  }
}

/// librsvg 2.54 takes the origin for a corner of any shape with no area, such as a line. Where that shows, such shapes
/// are measured by what they paint. The others keep their outlines, since one that paints nothing may be a frame.
Box outline_of(const SvgTree& tree, const SvgNode& element, Size viewport, double scale, const SvgRenderer& renderer) {
  const Box outline = renderer.outline({&element}, viewport, scale);
  const auto covers = [](const Box& box, const Box& other, double slack = 0.01) {
    return box.grown(slack * std::max(other.width, other.height)).contains(other);
  };
  const auto has = [&](const SvgNode* top, const auto& test) {
    return std::ranges::any_of(needed_for(tree, {top}), test);
  };
  const auto may_be_flat = [](const SvgNode* node) { return node->is("line polyline polygon path"); };
  if (!is_visible(outline) || !has(&element, may_be_flat)) return outline;
  const auto rough = renderer.painted({&element}, outline, measuring_pixels);
  if (!rough || covers(*rough, outline)) return outline;
  // Each question costs a few parses.
  std::size_t questions = 200;
  const auto is_flat = [&](const SvgNode* node) {
    if (node->name == "line") return true;
    if (!may_be_flat(node) || questions == 0) return false;
    --questions;
    if (!is_visible(renderer.fill_box(*node, viewport))) return true;
    // A slanted line has bounds, and whether it has an area depends on rounding.
    const Box own = renderer.outline({node}, viewport, scale);
    const auto painted = is_visible(own) ? renderer.painted({node}, own, measuring_pixels / 4) : std::nullopt;
    return painted && !covers(*painted, own, 0.05);
  };
  SvgNodes solid;
  add_leaves(element, solid);
  if (std::erase_if(solid, [&](const SvgNode* leaf) { return has(leaf, is_flat); }) == 0) return outline;
  Box box = renderer.painted({&element}, *rough, 4 * measuring_pixels).value_or(*rough);
  const Box frames = solid.empty() ? Box() : renderer.outline(solid, viewport, scale);
  if (is_visible(frames)) box = box.united(frames);
  return covers(box, outline) ? outline : box;
}

/// The frame of a symbol, or else the bounds of what an element paints.
Box own_bounds(const SvgTree& tree, const SvgNode& element, Size viewport, const SvgRenderer& renderer) {
  if (const auto view_box = element.name == "svg" ? view_box_of(element) : std::nullopt) {
    Transform to_art;
    for (const SvgNode* node = &element; node; node = node->parent)
      to_art = inner_transform(*node, viewport_around(*node)).value_or(Transform()) * to_art;
    return to_art.bounds(*view_box);
  }
  const Box outline =
      outline_of(tree, element, viewport, measuring_pixels / std::max(viewport.width, viewport.height), renderer);
  const SvgNodes needed = needed_for(tree, {&element});
  const auto any_has = [&](std::string_view key) {
    return std::any_of(needed.begin(), needed.end(), [&](const SvgNode* node) { return node->has(key); });
  };
  const bool spreads = any_has("filter");
  if (!is_visible(outline) || !(spreads || any_has("clip-path") || any_has("mask"))) return outline;
  const Box area = outline.grown(spreads ? std::max(outline.width, outline.height) : 0);
  return renderer.painted({&element}, area, measuring_pixels).value_or(outline);
}

bool paints(const SvgNode& top, const Box& extent, const SvgRenderer& renderer) {
  // Nearly all art shows in a few pixels of its first shape, which are quick to draw.
  const SvgNode* first = &top;
  while (first->is("svg g") && !first->has("filter")) {
    const SvgNode* child = find_by(first->children, true, is_shown);
    if (!child) break;
    first = child;
  }
  return renderer.painted({first}, extent, 16) || renderer.painted({&top}, extent, 16) ||
         renderer.painted({&top}, extent, 1000, false);
}

Art::Flaw emptiness(SvgTree& tree, const Art& art) {
  std::string hint = "is its art hidden, transparent, or off the page?";
  bool is_found = !art.element.empty();
  tree.root().for_each([&](const SvgNode& node) {
    if (is_found || !node.has("id") ||
        !(node.name == "symbol" || (node.parent && node.parent->name == "defs" && is_shown(node))))
      return;
    is_found = true;
    hint = fmt::format("to show one of its elements, name it, as in {}#{}", art.path.filename().string(),
                       node.attribute("id"));
  });
  return {Warning::svg_empty, "draws nothing", hint};
}

}  // namespace

struct Svg::Drawing {
  explicit Drawing(SvgNode root) : tree(std::move(root)) {}

  SvgTree tree;
  std::optional<SvgRenderer> renderer;
  const SvgNode* top = nullptr;
};

Svg::Svg(Art& art, const std::string& bytes, const std::string& stylesheet, const SvgSources& sources) {
  if (constexpr std::size_t deepest = 3; sources.nesting > deepest) {
    throw Error({}, fmt::format("SVGs are embedded or linked deeper than the limit of {} levels", deepest),
                "import their shapes instead");
  }
  SvgBulk own_bulk;
  SvgSources counted = sources;
  if (!counted.bulk) counted.bulk = &own_bulk;
  drawing_ = std::make_shared<Drawing>(read_svg(bytes, *counted.bulk));
  SvgTree& tree = drawing_->tree;
  check_workload(tree);
  Omissions omissions;
  apply_css(tree.root(), stylesheet, omissions);
  rewrite_elements(tree);
  const SvgNode& top = art.element.empty() ? tree.root() : reveal(tree, art.element);

  art.is_restyled = !stylesheet.empty();
  art.digest = svg_digest(bytes, stylesheet);
  if (!art.element.empty()) art.digest = Hash().add(art.digest).add(art.element).value();

  const SvgNodes needed = needed_for(tree, {&top});
  has_text_ = std::any_of(needed.begin(), needed.end(), [](const SvgNode* node) { return node->name == "text"; });
  const auto fonts = has_text_ ? sources.fonts() : nullptr;
  const SvgRenderer& renderer = drawing_->renderer.emplace(tree, art.path, fonts);
  auto size = renderer.stated_size();
  // Sheets of symbols often give themselves no room.
  if (size && !is_visible(Box::of(*size)) && &top != &tree.root()) size.reset();
  const Size viewport = size.value_or(default_viewport);
  const auto check_size = [&](const Box& box) {
    if (is_visible(box)) return;
    if (art.element.empty()) throw Error({}, "it has no size", "give the <svg> element a viewBox");
    throw Error({}, fmt::format("that element, on line {}, has no size", top.line), "is it empty?");
  };
  check_size(Box::of(viewport));
  fix_viewport(tree.root(), viewport);
  load_pictures(tree, needed, counted, art);
  rewrite_origins(tree, renderer);

  art.extent = &top != &tree.root() ? own_bounds(tree, top, viewport, renderer)
               : size               ? Box::of(viewport)
                                    : outline_of(tree, top, viewport, 1, renderer);
  check_size(art.extent);
  if (std::any_of(needed.begin(), needed.end(), [](const SvgNode* node) { return node->picture != nullptr; }))
    art.coarsest_pixel = measure_pictures(tree, top, renderer);
  drawing_->top = &top;
  layers_ = std::make_shared<const std::vector<SvgLayer>>(
      SvgLayer::divide(tree, top, art.extent, renderer, SvgLayer::Apart::pixels));
  parts_ = mapped(*layers_, &SvgLayer::part);

  for (const SvgNode* node : needed) has_text_ = has_text_ || (node->picture && node->picture->has_text());
  if (has_text_) {
    for (const auto& [file, digest] : sources.fonts()->shipped())
      art.fonts_digest = art.fonts_digest.value_or(0) + digest.value();
  }

  find_omissions(tree, needed, fonts.get(), omissions);
  for (Art::Flaw& flaw : omissions.flaws()) art.flaws.push_back(std::move(flaw));
  if (std::ranges::any_of(*layers_, &SvgLayer::was_seen) || paints(top, art.extent, renderer)) return;
  // A stylesheet may hide everything on purpose, as one that saves ink does.
  Art unstyled{art.path, art.element};
  if (!art.is_restyled || Svg(unstyled, bytes, "", sources).is_blank_) art.flaws.push_back(emptiness(tree, art));
  is_blank_ = true;
}

std::vector<Svg> Svg::sliced(const Box& extent) const {
  std::vector<Svg> slices;
  for (const SvgLayer& layer : SvgLayer::divide(drawing_->tree, *drawing_->top, extent, drawing_->renderer.value(),
                                                SvgLayer::Apart::transparency)) {
    Svg& slice = slices.emplace_back(*this);
    slice.layers_ = std::make_shared<const std::vector<SvgLayer>>(1, layer);
    slice.parts_ = {layer.part()};
  }
  return slices;
}

void Svg::draw_part(cairo_t* context, std::size_t part) const {
  layers_->at(part).draw(context, drawing_->renderer.value());
}

void Svg::draw(cairo_t* context) const {
  for (std::size_t part = 0; part < parts_.size(); ++part) draw_part(context, part);
}

}  // namespace deckle
