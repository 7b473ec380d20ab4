#include "picture/svg/workload.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "picture/svg/css_text.hpp"

namespace deckle {
namespace {

/// Drawn anew for each element that names it in a `url(#id)`.
bool is_brush(const SvgNode& node) { return node.is("pattern mask marker clipPath"); }

/// Roughly: a curve's control points count too.
std::size_t count_vertices(std::string_view coordinates) {
  std::size_t numbers = 0;
  for (std::size_t at = 0; at < coordinates.size(); ++at) {
    if (is_digit(coordinates[at]) && (at == 0 || !is_digit(coordinates[at - 1]))) ++numbers;
  }
  return numbers / 2;
}

/// How often an element and those within it draw the brush that its `property` names.
std::size_t count_uses(const SvgNode& node, std::string_view property) {
  if (is_among(property, "mask clip-path")) return 1;
  std::size_t uses = 1;
  if (is_among(property, "marker marker-mid"))
    uses += count_vertices(node.attribute("d")) + count_vertices(node.attribute("points"));
  for (const SvgNode& child : node.children) uses += child.name.empty() ? 0 : count_uses(child, property);
  return uses;
}

class Counter {
 public:
  explicit Counter(const SvgTree& tree) : tree_(tree) {}

  /// Real art may put thousands of elements under one clip, so a brush counts only where another one uses it.
  void check(const SvgNode& node, bool in_brush) {
    constexpr double most_octaves = 64;
    if (node.name == "feTurbulence" && parse_number(node.attribute("numOctaves")) > most_octaves) {
      throw Error({}, fmt::format("its noise is over the limit of {} octaves", most_octaves),
                  "lower numOctaves; ten show all that can be seen");
    }
    in_brush = in_brush || is_brush(node);
    follow(node, in_brush, 0);
    for (const SvgNode& child : node.children) check(child, in_brush);
  }

 private:
  struct References {
    const SvgNode* original = nullptr;
    /// With how often each is drawn.
    std::vector<std::pair<const SvgNode*, std::size_t>> brushes;
  };

  /// Kept, since an attribute may be megabytes long and copied thousands of times.
  const References& references_of(const SvgNode& node) {
    const auto [known, is_new] = references_.try_emplace(&node);
    References& found = known->second;
    if (!is_new) return found;
    if (node.is("use feImage")) found.original = tree_.find(node.attribute("href"));
    const std::vector<Property> style = parse_declarations(node.attribute("style"));
    for (const auto* list : {&node.attributes, &style}) {
      for (const auto& [name, value, is_important] : *list) {
        for (const std::string_view url : urls_in(value)) {
          if (const SvgNode* brush = tree_.find(url); brush && is_brush(*brush) && name != "style")
            found.brushes.emplace_back(brush, count_uses(found.original ? *found.original : node, name));
        }
      }
    }
    return found;
  }

  void follow(const SvgNode& node, bool in_brush, std::size_t depth) {
    if (!in_brush && !node.is("use feImage")) return;
    const auto& [original, brushes] = references_of(node);
    if (original) copy(*original, in_brush, depth);
    for (const auto& [brush, uses] : brushes) {
      for (std::size_t use = 0; in_brush && use < uses; ++use) copy(*brush, true, depth);
    }
  }

  void copy(const SvgNode& node, bool in_brush, std::size_t depth) {
    if (node.name.empty()) return;
    if (++copies_ > limits::scene_items || depth == limits::depth) {
      throw Error({},
                  fmt::format("its {} are over the limit of {} copies, or {} levels",
                              in_brush ? "patterns, masks, markers and clips" : "<use> elements",
                              with_commas(limits::scene_items), limits::depth),
                  "does one refer to itself?");
    }
    follow(node, in_brush, depth + 1);
    for (const SvgNode& child : node.children) copy(child, in_brush, depth);
  }

  const SvgTree& tree_;
  std::unordered_map<const SvgNode*, References> references_;
  std::size_t copies_ = 0;
};

}  // namespace

void check_workload(const SvgTree& tree) { Counter(tree).check(tree.root(), false); }

}  // namespace deckle
