#include "picture/svg/strict_xml.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "core/strings.hpp"
#include "picture/svg/bulk.hpp"

namespace deckle {
namespace {

/// Steps over all up to `end`, and that too.
std::string_view take_through(std::string_view& text, std::string_view end, std::size_t from = 0) {
  const std::string_view piece = text.substr(0, std::min(text.find(end, from), text.size()) + end.size());
  text.remove_prefix(piece.size());
  return piece;
}

void append_escaped(std::string& xml, std::string_view text, std::string_view mark, std::string_view escape) {
  for (auto at = text.find(mark); at != nowhere; at = text.find(mark)) {
    xml.append(text.substr(0, at)).append(escape);
    text.remove_prefix(at + mark.size());
  }
  xml += text;
}

/// Moves a tag or a declaration from `text` to `xml`, and escapes `mark` in its values.
void move_tag(std::string_view& text, std::string& xml, std::string_view mark, std::string_view escape) {
  const std::size_t start = xml.size();
  for (std::size_t values = 1;; ++values) {
    const auto* stop = std::ranges::find_if(text, [](char c) { return c == '"' || c == '\'' || c == '>'; });
    xml.append(text.begin(), stop);
    text = {stop, text.end()};
    if (text.empty() || text.front() == '>') break;
    // Expat stores all of a tag's attributes, at many times their size, before it tells of any.
    if (values > SvgBulk::most_attributes)
      throw too_many_attributes(line_after(std::string_view(xml).substr(0, start)));
    append_escaped(xml, take_through(text, text.substr(0, 1), 1), mark, escape);
  }
  xml += take_through(text, ">");
}

/// XML has no control characters, even as `&#1;`, which editors write in names. Each becomes one that no font has.
void replace_forbidden_characters(std::string& xml) {
  for (auto at = xml.find("&#"); at != nowhere; at = xml.find("&#", at + 1)) {
    const bool is_hex = xml[at + 2] == 'x';
    std::uint32_t c = 0;
    const auto [end, error] = std::from_chars(&xml[at + (is_hex ? 3 : 2)], &xml[xml.size()], c, is_hex ? 16 : 10);
    const bool is_forbidden =
        c < ' ' ? c != '\t' && c != '\n' && c != '\r' : (c >= 0xD800 && c < 0xE000) || c == 0xFFFE || c == 0xFFFF;
    if (error != std::errc() || *end != ';' || !is_forbidden) continue;
    std::fill_n(&xml[at], end - &xml[at] + 1, ' ');
    xml.replace(at, 3, "\uFDD0");
  }
}

}  // namespace

std::string strict_xml(std::string_view text) {
  std::string xml = "<!DOCTYPE svg [";
  xml.reserve(xml.size() + text.size() + 2);
  // Line breaks in a comment add nothing to the text around it.
  const auto drop = [&](std::string_view piece) {
    if (const std::size_t breaks = line_after(piece) - 1) xml.append("<!--").append(breaks, '\n').append("-->");
  };
  for (bool in_prolog = true; !text.empty();) {
    if (text.starts_with("<!--")) {
      drop(take_through(text, "-->", 4));
    } else if (text.starts_with("<?xml-stylesheet") && in_prolog) {
      xml += take_through(text, "?>");
    } else if (text.starts_with("<?")) {
      drop(take_through(text, "?>"));
    } else if (text.starts_with("<![CDATA[") && !in_prolog) {
      xml += take_through(text, "]]>");
    } else if (text.starts_with("<!ENTITY") && in_prolog) {
      const auto start = std::ssize(xml);
      const char* first = text.data();
      move_tag(text, xml, "%", "&#37;");
      // A line break in an entity is a space.
      std::replace(xml.begin() + start, xml.end(), '\n', ' ');
      drop({first, text.data()});
    } else if (text.starts_with('<') && !text.starts_with("<!")) {
      if (std::exchange(in_prolog, false)) xml += "]>";
      move_tag(text, xml, "<", "&lt;");
    } else {
      const std::string_view piece = text.substr(0, text.find('<', 1));
      text.remove_prefix(piece.size());
      in_prolog ? drop(piece) : append_escaped(xml, piece, "]]>", "]]&gt;");
    }
  }
  replace_forbidden_characters(xml);
  return xml;
}

}  // namespace deckle
