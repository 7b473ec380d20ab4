#include "picture/svg/reader.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// What is within the quotes that `text` starts with, if it does.
std::optional<std::string_view> quoted_at(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  return text.substr(1, text.find(text.front(), 1) - 1);
}

std::string stated_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("<\0"sv)) return "utf-16le";
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\0<"sv)) return "utf-16be";
  const std::string_view head = bytes.starts_with("<?xml") ? bytes.substr(0, bytes.find("?>")) : "";
  const auto start = head.find_first_of("\"'", head.find("encoding"));
  return start == nowhere ? "utf-8" : lower(quoted_at(head.substr(start)).value_or(""));
}

/// Nothing if it is in UTF-8 already.
std::optional<std::string> converted_to_utf8(std::string_view bytes) {
  const std::string encoding = stated_encoding(bytes);
  const auto size = static_cast<gssize>(bytes.size());
  if (encoding == "utf-8") {
    if (const char* end = nullptr; g_utf8_validate(bytes.data(), size, &end) == 0)
      throw invalid_svg(fmt::format("line {} is not UTF-8", std::count(bytes.data(), end, '\n') + 1));
    return std::nullopt;
  }
  gsize length = 0;
  const Handle<char, g_free> text(g_convert(bytes.data(), size, "UTF-8", encoding.c_str(), nullptr, &length, nullptr));
  if (!text) throw invalid_svg("it cannot be read as " + quote(encoding));
  return std::string(text.get(), length);
}

/// Expands the entities that a file declares, as Illustrator's do. Every line keeps its number.
class Entities {
 public:
  std::string expanded(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    expand(text, result, 0);
    return result;
  }

 private:
  void expand(std::string_view text, std::string& result, std::size_t depth) {
    while (!text.empty()) {
      const std::size_t length = text.starts_with('&') ? text.find(';') + 1 : length_of_piece(text);
      const std::string_view piece = text.substr(0, length == 0 ? nowhere : length);
      text.remove_prefix(piece.size());
      const std::string_view name = piece.starts_with('&') ? piece.substr(1, piece.size() - 2) : "#";
      if (name.starts_with('#') || is_among(name, "amp lt gt quot apos")) {
        result += piece;
        continue;
      }
      const auto found = values_.find(name);
      if (found == values_.end()) {
        throw invalid_svg(fmt::format("unknown entity {} on line {}", quote(piece),
                                      std::count(result.begin(), result.end(), '\n') + 1));
      }
      if ((added_ += found->second.size() + 1) > limits::yaml_bytes || depth == limits::depth) {
        throw Error({}, fmt::format("its entities are over the limit of {} MB", limits::yaml_bytes / limits::megabyte),
                    "does one refer to itself?");
      }
      expand(found->second, result, depth + 1);
    }
  }

  /// Of the next stretch that holds no reference.
  std::size_t length_of_piece(std::string_view text) {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [start, end] : {Marks("<!--", "-->"), Marks("<![CDATA[", "]]>"), Marks("<?", "?>")}) {
      if (text.starts_with(start)) return std::min(text.find(end), text.size());
    }
    if (constexpr std::string_view start = "<!ENTITY"; text.starts_with(start)) {
      const std::string_view rest = trim(text.substr(start.size()));
      const std::string_view name = rest.substr(0, rest.find_first_of(" \t\r\n"));
      if (const auto value = quoted_at(trim(rest.substr(name.size())))) {
        std::string one_line(*value);
        std::replace(one_line.begin(), one_line.end(), '\n', ' ');
        values_.emplace(name, std::move(one_line));
        return static_cast<std::size_t>(value->data() - text.data()) + value->size();
      }
    }
    const auto* next = std::find_if(text.begin() + 1, text.end(), [](char c) { return c == '<' || c == '&'; });
    return static_cast<std::size_t>(next - text.begin());
  }

  std::map<std::string, std::string, std::less<>> values_;
  std::size_t added_ = 0;
};

std::string_view local_name(std::string_view name) { return name.substr(name.rfind(':') + 1); }

std::string_view namespace_of(std::string_view name, pugi::xml_node scope) {
  const auto colon = name.find(':');
  const std::string key = colon == nowhere ? "xmlns" : "xmlns:" + std::string(name.substr(0, colon));
  for (; !scope.empty(); scope = scope.parent()) {
    if (const pugi::xml_attribute found = scope.attribute(key.c_str())) return found.value();
  }
  return "";
}

class Reader {
 public:
  explicit Reader(std::string_view text) : text_(text) {}

  SvgNode read() {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_pi, pugi::encoding_utf8);
    if (!result) throw invalid_svg(fmt::format("{} on line {}", result.description(), line_at(result.offset)));
    // A style sheet that the prolog links to means the same as an @import.
    std::vector<SvgNode> sheets;
    for (const pugi::xml_node link : document.children("xml-stylesheet")) {
      const std::string_view words = link.value();
      const auto start = std::min(words.find_first_of("\"'", words.find("href")), words.size());
      sheets.push_back({"style", line_at(link.offset_debug())});
      sheets.back().children.push_back(
          {.name = "", .text = fmt::format("@import url({});", quoted_at(words.substr(start)).value_or(""))});
    }
    line_ = 1;
    counted_ = 0;
    SvgNode root = element(document.document_element(), 0);
    if (root.name != "svg") throw invalid_svg("its outermost element is not <svg>");
    root.children.insert(root.children.begin(), sheets.begin(), sheets.end());
    return root;
  }

 private:
  /// Offsets must not go back.
  std::size_t line_at(std::ptrdiff_t offset) {
    const std::string_view since = text_.substr(counted_, static_cast<std::size_t>(offset) - counted_);
    counted_ += since.size();
    return line_ += static_cast<std::size_t>(std::count(since.begin(), since.end(), '\n'));
  }

  SvgNode element(pugi::xml_node source, std::size_t depth) {
    constexpr std::size_t deepest = 256;
    if (depth > deepest) {
      throw Error({}, fmt::format("its elements are nested deeper than the limit of {} levels", deepest),
                  "ungroup some of them");
    }
    SvgNode node{std::string(local_name(source.name())), line_at(source.offset_debug())};
    const std::string_view space = namespace_of(source.name(), source);
    if (!space.empty() && !is_among(space, "http://www.w3.org/2000/svg http://www.w3.org/2001/XInclude"))
      node.name = "metadata";
    std::set<std::string_view> names;
    for (const pugi::xml_attribute attribute : source.attributes()) {
      const std::string_view name = attribute.name();
      if (!names.insert(name).second)
        throw invalid_svg(fmt::format("{} is given twice on line {}", quote(name), node.line));
      if (local_name(name) == "href") {
        if (name == "href" || node.attribute("href").empty()) node.set("href", attribute.value());
      } else if (name.starts_with("xml:") || (name.find(':') == nowhere && name != "xmlns")) {
        node.attributes.push_back({std::string(name), attribute.value()});
      }
    }
    for (const pugi::xml_node child : source.children()) {
      if (child.type() == pugi::node_element) {
        node.children.push_back(element(child, depth + 1));
      } else if (child.type() != pugi::node_pi && !node.is("svg g defs")) {
        node.children.push_back({.name = "", .text = child.value()});
      }
    }
    return node;
  }

  std::string_view text_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
};

}  // namespace

SvgNode read_svg(std::string_view bytes, SvgBulk& bulk) {
  if (bytes.starts_with("\x1F\x8B")) throw Error({}, "it is compressed", "save it as plain SVG");
  const auto converted = converted_to_utf8(bytes);
  if (converted) bytes = *converted;
  // A trial, so that a file which is too large is not copied first. What counts has the entities in it.
  SvgBulk(bulk).add_tags(bytes);
  const std::string text = Entities().expanded(bytes);
  bulk.add_tags(text);
  // pugixml lets these pass, and librsvg would name a line of the excerpt.
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\r' && c != '\t'; };
  const std::string_view markup = std::string_view(text).substr(0, text.rfind('>'));
  if (const auto* found = std::find_if(markup.begin(), markup.end(), is_control); found != markup.end())
    throw invalid_svg(fmt::format("a control character on line {}", std::count(markup.begin(), found, '\n') + 1));
  SvgNode root = Reader(text).read();
  bulk.add_text(root);
  return root;
}

}  // namespace deckle
