#include "layout/svg_source.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace deckle::svg_source {
namespace {

constexpr auto nowhere = std::string_view::npos;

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

class Outline {
 public:
  explicit Outline(std::string_view text) {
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
    for (const Element& element : elements_) copy(element.target, 0);
  }

 private:
  struct Element {
    /// The id that a `use` copies.
    std::string_view target;
    /// After its last descendant.
    std::size_t end;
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
    ids_.emplace(attribute(tag, "id"), elements_.size());
    elements_.push_back({link.starts_with('#') ? link.substr(1) : "", elements_.size() + 1});
  }

  void copy(std::string_view id, std::size_t depth) {
    const auto found = id.empty() ? ids_.end() : ids_.find(id);
    if (found == ids_.end()) return;
    for (std::size_t index = found->second; index < elements_[found->second].end; ++index) {
      if (++copies_ > limits::scene_items || depth == limits::depth) {
        throw Error({},
                    fmt::format("its <use> elements are over the limit of {} copies, or {} levels",
                                with_commas(limits::scene_items), limits::depth),
                    "does one refer to itself?");
      }
      copy(elements_[index].target, depth + 1);
    }
  }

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

void check_references(std::string_view text) { Outline(text).check_copies(); }

}  // namespace deckle::svg_source
