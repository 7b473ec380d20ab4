#include "picture/svg/bulk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_elements = 200'000;
constexpr std::size_t most_attributes = 1'000;
constexpr std::size_t most_markup_bytes = 32 * limits::megabyte;
constexpr std::size_t most_text_bytes = 200'000;
constexpr const char* simplify = "simplify it in your editor, or export it as a PNG";

struct Tag {
  std::size_t attributes = 0;
  /// Without an embedded picture.
  std::size_t bytes = 0;
};

/// Of the tag that `text` starts with.
Tag measure_tag(std::string_view text) {
  Tag tag;
  for (;; ++tag.attributes) {
    const std::string_view name = text.substr(0, text.find_first_of("\"'>"));
    tag.bytes += name.size();
    text.remove_prefix(name.size());
    if (text.empty() || text.front() == '>') return tag;
    const std::string_view value = text.substr(1, text.find(text.front(), 1) - 1);
    if (name.find("href") == nowhere || !trim(value).starts_with("data:")) tag.bytes += value.size();
    text.remove_prefix(std::min(value.size() + 2, text.size()));
  }
}

}  // namespace

void SvgBulk::add_tags(std::string_view xml) {
  for (auto start = xml.find('<'); start != nowhere;) {
    const auto end = xml.find('<', start + 1);
    const std::string_view piece = xml.substr(start, end - start);
    if (!piece.starts_with("</") && ++elements_ > most_elements)
      throw Error({}, fmt::format("it is over the limit of {} elements", with_commas(most_elements)), simplify);
    if (!piece.starts_with("<!")) {
      const Tag tag = measure_tag(piece);
      if (tag.attributes > most_attributes) {
        throw Error({},
                    fmt::format("the element on line {} is over the limit of {} attributes",
                                std::ranges::count(xml.substr(0, start), '\n') + 1, with_commas(most_attributes)),
                    "open it in an editor, and save it again as plain SVG");
      }
      add_markup(tag.bytes);
    }
    start = end;
  }
}

void SvgBulk::add_text(const SvgNode& node, bool is_drawn) {
  if (node.name == "style") add_markup(node.content().size());
  if (is_drawn && (text_bytes_ += trim(node.text).size()) > most_text_bytes) {
    throw Error({}, fmt::format("its text is over the limit of {} bytes", with_commas(most_text_bytes)),
                "put long text in a text layer, or in the rules");
  }
  for (const SvgNode& child : node.children) add_text(child, is_drawn || node.name == "text");
}

void SvgBulk::add_markup(std::size_t bytes) {
  if ((markup_bytes_ += bytes) <= most_markup_bytes) return;
  throw Error({},
              fmt::format("its shapes and styles are over the limit of {} MB", most_markup_bytes / limits::megabyte),
              simplify);
}

}  // namespace deckle
