#include "picture/svg/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "picture/svg/address.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/inner_picture.hpp"

namespace deckle {
namespace {

class Loader {
 public:
  Loader(const SvgSources& sources, Art& art) : sources_(sources), art_(art) {}

  void load(SvgNode& node) {
    const std::string_view link = node.attribute("href");
    const bool is_embedded = link.starts_with("data:");
    if (link.empty() || (is_embedded && !node.is("image feImage"))) return;
    const auto file = is_embedded ? art_.path : linked_file(link, art_.path);
    if (!file || !node.is("image feImage")) {
      throw Error({},
                  fmt::format("it links to {} on line {}, and an SVG may load only pictures, from files", quote(link),
                              node.line),
                  "embed what it links to");
    }
    try {
      node.picture = is_embedded ? embedded(DataAddress(link)) : linked(*file);
    } catch (const Error& error) {
      const Diagnostic& cause = error.diagnostics().front();
      throw Error({},
                  fmt::format("it {}: {} (line {})", is_embedded ? "embeds a bad picture" : "links to " + quote(link),
                              cause.message, node.line),
                  cause.hint);
    }
    for (const auto& [name, message, hint] : node.picture->art().flaws)
      art_.flaws.push_back({name, fmt::format("holds a picture, on line {}, that {}", node.line, message), hint});
    node.erase("href");
    if (node.name == "image") complete_size(node);
  }

 private:
  [[nodiscard]] std::shared_ptr<const InnerPicture> embedded(DataAddress data) const {
    return std::make_shared<const InnerPicture>(art_.path, std::move(data.type), std::move(data.bytes), sources_);
  }

  std::shared_ptr<const InnerPicture> linked(const std::filesystem::path& file) {
    auto& picture = files_[file];
    if (!picture) picture = std::make_shared<const InnerPicture>(file, "", sources_.read(file), sources_);
    art_.digest = Hash().add(art_.digest).add(picture->art().digest).value();
    return picture;
  }

  /// librsvg would take a missing width or height from the pixels that it is given, which vary.
  static void complete_size(SvgNode& node) {
    const auto is_stated = [&](std::string_view key) { return node.has(key) && node.property(key) != "auto"; };
    const Size own = node.picture->size();
    const Size viewport = viewport_around(node);
    const double scale = svg_length(node.property("width"), viewport.width)
                             .value_or(svg_length(node.property("height"), viewport.height).value_or(own.height) *
                                       own.width / own.height) /
                         own.width;
    if (!is_stated("width")) node.set("width", format_number(own.width * scale));
    if (!is_stated("height")) node.set("height", format_number(own.height * scale));
  }

  const SvgSources& sources_;
  Art& art_;
  std::map<std::filesystem::path, std::shared_ptr<const InnerPicture>> files_;
};

/// Follows groups, copies and patterns down to the pictures.
class Measurer {
 public:
  Measurer(const SvgTree& tree, const SvgRenderer& renderer) : tree_(tree), renderer_(renderer) {}

  std::optional<double> measure(const SvgNode& top) {
    Transform to_art;
    for (const SvgNode* above = top.parent; above; above = above->parent)
      to_art = inner_transform(*above, viewport_around(*above)).value_or(Transform()) * to_art;
    visit(top, to_art, viewport_around(top), 0);
    return coarsest_;
  }

  [[nodiscard]] std::optional<Size> span_of(const SvgNode& node) const {
    return steps_ > limits::scene_items ? std::nullopt : value_at(spans_, &node);
  }

 private:
  bool leads_to_picture(const SvgNode& node) {
    const auto [known, is_new] = leads_.try_emplace(&node);
    if (!is_new) return known->second;
    const SvgNodes needed = needed_for(tree_, {&node});
    return known->second = std::any_of(needed.begin(), needed.end(), [](auto* one) { return one->picture != nullptr; });
  }

  void visit(const SvgNode& node, Transform to_art, Size viewport, std::size_t depth) {
    if (depth == limits::depth || !leads_to_picture(node) || ++steps_ > limits::scene_items) return;
    to_art = to_art * inner_transform(node, viewport).value_or(Transform());
    const auto frame = frame_of(node, viewport);
    if (node.picture && frame) note(node, to_art * fitted(node, node.picture->art().extent, *frame));
    for (const std::string_view paint : {"fill", "stroke"}) {
      const SvgNode* pattern = tree_.named_by(node, paint);
      if (pattern && pattern->name == "pattern" && leads_to_picture(*pattern))
        visit_pattern(*pattern, node, to_art, viewport, depth + 1);
    }
    if (const SvgNode* target = tree_.copied_by(node)) {
      const auto view_box = target->name == "symbol" ? view_box_of(*target) : std::nullopt;
      visit(*target, view_box && frame ? to_art * fitted(*target, *view_box, *frame) : to_art,
            view_box ? view_box->size() : viewport, depth + 1);
    }
    if (node.name == "svg") viewport = view_box_of(node).value_or(frame.value_or(Box::of(viewport))).size();
    visit_children(node, to_art, viewport, depth);
  }

  void visit_children(const SvgNode& node, const Transform& to_art, Size viewport, std::size_t depth) {
    for (const SvgNode& child : node.children) {
      if (is_shown(child)) visit(child, to_art, viewport, depth);
    }
  }

  void visit_pattern(const SvgNode& first, const SvgNode& painted, Transform to_art, Size viewport, std::size_t depth) {
    // A pattern takes what it lacks from the one that it links to.
    SvgNode pattern{"pattern"};
    const SvgNode* content = nullptr;
    const SvgNode* link = &first;
    for (std::size_t count = 0; link && count < limits::depth; link = tree_.find(link->attribute("href")), ++count) {
      pattern.attributes.insert(pattern.attributes.end(), link->attributes.begin(), link->attributes.end());
      if (!content && std::any_of(link->children.begin(), link->children.end(), is_shown)) content = link;
    }
    if (!content) return;
    const auto to_box = [&] {
      const Box box = renderer_.fill_box(painted, viewport);
      const Transform own = parse_transform(painted.property("transform")).value_or(Transform());
      return Transform::mapping({0, 0, 1, 1}, own.inverse().bounds(box));
    };
    to_art = to_art * parse_transform(pattern.attribute("patternTransform")).value_or(Transform());
    if (const auto view_box = view_box_of(pattern)) {
      const bool is_absolute = pattern.attribute("patternUnits") == "userSpaceOnUse";
      const Box tile = frame_of(pattern, is_absolute ? viewport : Size{1, 1}).value_or(Box());
      to_art = to_art * fitted(pattern, *view_box, is_absolute ? tile : to_box().bounds(tile));
    } else if (pattern.attribute("patternContentUnits") == "objectBoundingBox") {
      to_art = to_art * to_box();
    }
    visit_children(*content, to_art, viewport, depth);
  }

  void note(const SvgNode& node, const Transform& to_art) {
    const Size unit = to_art.stretch();
    if (!(unit.width > 0 && unit.height > 0)) return;
    Size& span = spans_[&node];
    span = {std::max(span.width, unit.width * node.picture->size().width),
            std::max(span.height, unit.height * node.picture->size().height)};
    if (const auto& pixel = node.picture->art().coarsest_pixel; pixel && !is_invisible(node))
      coarsest_ = std::max(coarsest_.value_or(0), *pixel * std::max(unit.width, unit.height));
  }

  const SvgTree& tree_;
  const SvgRenderer& renderer_;
  std::unordered_map<const SvgNode*, bool> leads_;
  std::unordered_map<const SvgNode*, Size> spans_;
  std::optional<double> coarsest_;
  std::size_t steps_ = 0;
};

}  // namespace

void load_pictures(SvgTree& tree, const SvgNodes& elements, const SvgSources& sources, Art& art) {
  const std::unordered_set<const SvgNode*> needed(elements.begin(), elements.end());
  Loader loader(sources, art);
  tree.root().for_each([&](SvgNode& node) {
    if (!node.is("image feImage use") || !needed.contains(&node) || node.attribute("href").starts_with('#')) return;
    if (is_invisible(node)) {
      node.erase("href");
    } else {
      loader.load(node);
    }
  });
}

std::optional<double> measure_pictures(SvgTree& tree, const SvgNode& top, const SvgRenderer& renderer) {
  Measurer measurer(tree, renderer);
  const auto coarsest = measurer.measure(top);
  tree.root().for_each([&](SvgNode& node) { node.picture_span = measurer.span_of(node); });
  return coarsest;
}

}  // namespace deckle
