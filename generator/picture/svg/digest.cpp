#include "picture/svg/digest.hpp"

#include "core/hash.hpp"
#include "core/strings.hpp"

namespace deckle {
namespace {

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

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

}  // namespace

std::uint64_t svg_digest(std::string_view svg, std::string_view stylesheet) {
  return Hash().add(with_single_spaces(without_comments(svg))).add(with_single_spaces(stylesheet)).value();
}

}  // namespace deckle
