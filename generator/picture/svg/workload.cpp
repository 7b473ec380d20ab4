#include "picture/svg/workload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr double most_octaves = 64;

/// Roughly: a curve's control points count too.
std::size_t count_vertices(std::string_view coordinates) {
  std::size_t numbers = 0;
  for (std::size_t at = 0; at < coordinates.size(); ++at) {
    if (is_digit(coordinates[at]) && (at == 0 || !is_digit(coordinates[at - 1]))) ++numbers;
  }
  return numbers / 2;
}

/// The style property that is set to whatever follows `before`.
std::string_view property_at_end(std::string_view before) {
  before = before.substr(0, before.rfind(':'));
  return trim(before.substr(before.rfind(';') + 1));
}

class Scanner {
 public:
  explicit Scanner(const SvgNode& root) { add(root); }

  void check_copies() {
    std::size_t brush_end = 0;
    for (std::size_t index = 0; index < elements_.size(); ++index) {
      if (elements_[index].is_brush) brush_end = std::max(brush_end, elements_[index].end);
      // Real art may put thousands of elements under one clip, so a brush counts only where another one uses it.
      follow(index, index < brush_end, 0);
    }
  }

 private:
  struct BrushUse {
    std::size_t brush;
    std::string_view property;
  };

  struct Element {
    const SvgNode* node;
    /// The id that a `use` copies.
    std::string_view target;
    /// A pattern, mask, marker or clip, which is drawn anew for each element that names it in a `url(#id)`.
    bool is_brush;
    /// After its last descendant.
    std::size_t end;
    /// Read when first needed, and kept: an attribute may be megabytes long and copied thousands of times.
    std::optional<std::vector<BrushUse>> brushes{};
    std::optional<std::size_t> vertices{};
  };

  void add(const SvgNode& node) {
    if (node.name == "feTurbulence" && parse_number(node.attribute("numOctaves")) > most_octaves) {
      throw Error({}, fmt::format("its noise is over the limit of {} octaves", most_octaves),
                  "lower numOctaves; ten show all that can be seen");
    }
    const std::size_t index = elements_.size();
    ids_.emplace(node.attribute("id"), index);
    const std::string_view link = node.is("use image feImage") ? node.attribute("href") : "";
    elements_.push_back(
        {&node, link.starts_with('#') ? link.substr(1) : "", node.is("pattern mask marker clipPath"), 0});
    for (const SvgNode& child : node.children) {
      if (!child.name.empty()) add(child);
    }
    elements_[index].end = elements_.size();
  }

  void follow(std::size_t index, bool in_brush, std::size_t depth) {
    Element& element = elements_[index];
    if (const auto target = find(element.target)) copy(*target, in_brush, depth);
    if (!in_brush) return;
    if (!element.brushes) element.brushes = brushes_in(*element.node);
    for (const auto& [brush, property] : *element.brushes) {
      const std::size_t uses = count_uses(index, property);
      for (std::size_t use = 0; use < uses; ++use) copy(brush, true, depth);
    }
  }

  [[nodiscard]] std::vector<BrushUse> brushes_in(const SvgNode& node) const {
    std::vector<BrushUse> brushes;
    for (const Property& found : node.attributes) {
      const std::string_view name = found.name;
      std::string_view value = found.value;
      for (auto url = value.find("url("); url != nowhere; url = value.find("url(", 1)) {
        const std::string_view property = name == "style" ? property_at_end(value.substr(0, url)) : name;
        value.remove_prefix(url);
        constexpr std::size_t longest_id = 200;
        std::string_view id = value.substr(0, longest_id);
        id.remove_prefix(id.find('#') + 1);
        const auto brush = find(id.substr(0, id.find_first_of(") \"'")));
        if (brush && elements_[*brush].is_brush) brushes.push_back({*brush, property});
      }
    }
    return brushes;
  }

  /// How often an element draws the brush that its `property` names. Masks and clips are not inherited.
  std::size_t count_uses(std::size_t index, std::string_view property) {
    if (property == "mask" || property == "clip-path") return 1;
    const std::size_t first = find(elements_[index].target).value_or(index);
    std::size_t uses = elements_[first].end - first;
    if (property != "marker" && property != "marker-mid") return uses;
    for (std::size_t at = first; at < elements_[first].end; ++at) {
      Element& heir = elements_[at];
      if (!heir.vertices) {
        heir.vertices = count_vertices(heir.node->attribute("d")) + count_vertices(heir.node->attribute("points"));
      }
      uses += *heir.vertices;
    }
    return uses;
  }

  [[nodiscard]] std::optional<std::size_t> find(std::string_view id) const {
    const auto found = id.empty() ? ids_.end() : ids_.find(id);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
  }

  void copy(std::size_t first, bool in_brush, std::size_t depth) {
    for (std::size_t index = first; index < elements_[first].end; ++index) {
      if (++copies_ > limits::scene_items || depth == limits::depth) {
        throw Error({},
                    fmt::format("its {} are over the limit of {} copies, or {} levels",
                                in_brush ? "patterns, masks, markers and clips" : "<use> elements",
                                with_commas(limits::scene_items), limits::depth),
                    "does one refer to itself?");
      }
      follow(index, in_brush, depth + 1);
    }
  }

  std::vector<Element> elements_;
  std::unordered_map<std::string_view, std::size_t> ids_;
  std::size_t copies_ = 0;
};

}  // namespace

void check_workload(const SvgNode& root) { Scanner(root).check_copies(); }

}  // namespace deckle
