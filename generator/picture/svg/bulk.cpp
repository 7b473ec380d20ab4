#include "picture/svg/bulk.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_elements = 200'000;
constexpr std::size_t most_markup_bytes = 32 * limits::megabyte;
constexpr std::size_t most_text_bytes = 200'000;
constexpr const char* simplify = "simplify it in your editor, or export it as a PNG";

}  // namespace

void SvgBulk::add_element(std::string_view name, const char* const* attributes, std::size_t line) {
  if (++elements_ > most_elements) throw Error({}, over_limit("it is", most_elements, "elements"), simplify);
  add_markup(name.size() + 1);
  for (std::size_t count = 1; *attributes; attributes += 2, ++count) {
    if (count > most_attributes) throw too_many_attributes(line);
    const std::string_view key = attributes[0];
    const std::string_view value = attributes[1];
    const bool is_picture = key.ends_with("href") && trim(value).starts_with("data:");
    add_markup(key.size() + 2 + (is_picture ? 0 : value.size()));
  }
}

void SvgBulk::add_text(const SvgNode& node, bool is_drawn) {
  if (node.name == "style") add_markup(node.content().size());
  if (is_drawn && (text_bytes_ += trim(node.text).size()) > most_text_bytes) {
    throw Error({}, over_limit("its text is", most_text_bytes, "bytes"),
                "put long text in a text layer, or in the rules");
  }
  for (const SvgNode& child : node.children) add_text(child, is_drawn || node.name == "text");
}

void SvgBulk::add_markup(std::size_t bytes) {
  if ((markup_bytes_ += bytes) <= most_markup_bytes) return;
  throw Error({}, over_limit("its shapes and styles are", most_markup_bytes / limits::megabyte, "MB"), simplify);
}

Error too_many_attributes(std::size_t line) {
  return {{},
          over_limit(fmt::format("the element on line {} is", line), SvgBulk::most_attributes, "attributes"),
          "open it in an editor, and save it again as plain SVG"};
}

}  // namespace deckle
