#include "layout/svg_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "layout/svg_pictures.hpp"

namespace deckle::svg_source {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr double most_octaves = 64;

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/// Whatever namespace the attribute is in.
std::string_view attribute(std::string_view tag, std::string_view name) {
  for (auto open = tag.find_first_of("\"'"); open != nowhere; open = tag.find_first_of("\"'")) {
    const std::string_view before = trim(tag.substr(0, tag.rfind('=', open)));
    const auto close = tag.find(tag[open], open + 1);
    if (before.substr(before.find_last_of(" \t\r\n:") + 1) == name) return trim(tag.substr(open + 1, close - open - 1));
    if (close == nowhere) break;
    tag.remove_prefix(close + 1);
  }
  return {};
}

/// Roughly: a curve's control points count too.
std::size_t count_vertices(std::string_view coordinates) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  std::size_t numbers = 0;
  for (std::size_t at = 0; at < coordinates.size(); ++at) {
    if (is_digit(coordinates[at]) && (at == 0 || !is_digit(coordinates[at - 1]))) ++numbers;
  }
  return numbers / 2;
}

/// The attribute or style property that is set to whatever follows `before`.
std::string_view property_at_end(std::string_view before) {
  before = before.substr(0, before.find_last_not_of(" \t\r\n=:\"'") + 1);
  return before.substr(before.find_last_of(" \t\r\n;\"'") + 1);
}

class Outline {
 public:
  /// `nesting` counts the SVGs that this one is embedded in.
  Outline(std::string_view text, std::size_t nesting) : nesting_(nesting) {
    std::vector<std::size_t> open;
    for (auto start = text.find('<'); start != nowhere; start = text.find('<', start + 1)) {
      // No tag holds a '<', so this is the tag and the text after it.
      const std::string_view tag = text.substr(start + 1, text.find('<', start + 1) - start - 1);
      if (tag.starts_with('/') && !open.empty()) {
        elements_[open.back()].end = elements_.size();
        open.pop_back();
      } else if (tag.find_first_of("/!?") != 0) {
        if (tag.find("/>") == nowhere) open.push_back(elements_.size());
        add(tag);
      }
    }
  }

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
    std::string_view tag;
    /// The id that a `use` copies.
    std::string_view target;
    /// A pattern, mask, marker or clip, which is drawn anew for each element that names it in a `url(#id)`.
    bool is_brush;
    /// After its last descendant.
    std::size_t end;
    /// Read from the tag when first needed, and kept: a tag may be megabytes long and copied thousands of times.
    std::optional<std::vector<BrushUse>> brushes{};
    std::optional<std::size_t> vertices{};
  };

  void add(std::string_view tag) {
    const std::string_view full_name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
    const std::string_view name = full_name.substr(full_name.find(':') + 1);
    const bool refers = name == "use" || name == "image" || name == "feImage" || name == "include";
    const std::string_view link = refers ? attribute(tag, "href") : "";
    if (!link.empty() && !link.starts_with('#') && !link.starts_with("data:")) {
      throw Error({}, fmt::format("it links to {}, and an SVG may load nothing from outside", quote(link)),
                  "embed the linked picture in the SVG");
    }
    if (link.starts_with("data:") && name != "use" && name != "include") check_embedded(EmbeddedPicture(link));
    if (name == "feTurbulence" && parse_number(attribute(tag, "numOctaves")) > most_octaves) {
      throw Error({}, fmt::format("its noise is over the limit of {} octaves", most_octaves),
                  "lower numOctaves; ten show all that can be seen");
    }
    ids_.emplace(attribute(tag, "id"), elements_.size());
    const bool is_brush = name == "pattern" || name == "mask" || name == "marker" || name == "clipPath";
    elements_.push_back({tag, link.starts_with('#') ? link.substr(1) : "", is_brush, elements_.size() + 1});
  }

  void check_embedded(const EmbeddedPicture& picture) const {
    constexpr std::size_t deepest = 3;
    if (picture.type.find("svg") != nowhere || trim(picture.bytes).starts_with('<')) {
      if (nesting_ == deepest) {
        throw Error({}, fmt::format("SVGs are embedded in it deeper than the limit of {} levels", deepest),
                    "import their shapes instead");
      }
      Outline(without_comments(picture.bytes), nesting_ + 1).check_copies();
    }
    picture.check();
  }

  void follow(std::size_t index, bool in_brush, std::size_t depth) {
    Element& element = elements_[index];
    if (const auto target = find(element.target)) copy(*target, in_brush, depth);
    if (!in_brush) return;
    if (!element.brushes) element.brushes = brushes_in(element.tag);
    for (const auto& [brush, property] : *element.brushes) {
      const std::size_t uses = count_uses(index, property);
      for (std::size_t use = 0; use < uses; ++use) copy(brush, true, depth);
    }
  }

  [[nodiscard]] std::vector<BrushUse> brushes_in(std::string_view tag) const {
    std::vector<BrushUse> brushes;
    for (auto url = tag.find("url("); url != nowhere; url = tag.find("url(", 1)) {
      const std::string_view property = property_at_end(tag.substr(0, url));
      tag.remove_prefix(url);
      constexpr std::size_t longest_id = 200;
      std::string_view id = tag.substr(0, longest_id);
      id.remove_prefix(id.find('#') + 1);
      const auto brush = find(id.substr(0, id.find_first_of(") \"'&")));
      if (brush && elements_[*brush].is_brush) brushes.push_back({*brush, property});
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
        heir.vertices = count_vertices(attribute(heir.tag, "d")) + count_vertices(attribute(heir.tag, "points"));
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

  std::size_t nesting_;
  std::vector<Element> elements_;
  std::unordered_map<std::string_view, std::size_t> ids_;
  std::size_t copies_ = 0;
};

}  // namespace

std::string without_comments(std::string_view text) {
  std::string kept;
  for (auto start = text.find("<!--"); start != nowhere; start = text.find("<!--")) {
    kept += text.substr(0, start);
    const auto end = text.find("-->", start);
    text.remove_prefix(end == nowhere ? text.size() : end + 3);
  }
  return kept += text;
}

std::string with_single_spaces(std::string_view text) {
  if (text.find("xml:space") != nowhere) return std::string(text);
  const bool has_text = text.find("<text") != nowhere;
  std::string result;
  for (const char c : trim(text)) {
    if (!is_blank(c) || !(result.ends_with(' ') || (result.ends_with('>') && !has_text))) {
      result += is_blank(c) ? ' ' : c;
    }
  }
  return result;
}

void check_references(std::string_view text) { Outline(text, 0).check_copies(); }

}  // namespace deckle::svg_source
