#include "picture/svg/digest.hpp"

#include <algorithm>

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
  result.reserve(text.size());
  for (text = trim(text); !text.empty();) {
    const auto* blank = std::ranges::find_if(text, [](char c) { return is_blank(c); });
    result.append(text.begin(), blank);
    if (blank == text.end()) break;
    if (!result.ends_with(' ') && (has_text || !result.ends_with('>'))) result += ' ';
    text = {blank + 1, text.end()};
  }
  return result;
}

}  // namespace

std::uint64_t svg_digest(std::string_view svg, std::string_view stylesheet) {
  return Hash().add(with_single_spaces(without_comments(svg))).add(with_single_spaces(stylesheet)).value();
}

}  // namespace deckle
