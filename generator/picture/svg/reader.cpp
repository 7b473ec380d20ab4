#include "picture/svg/reader.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/xml.hpp"
#include "picture/svg/strict_xml.hpp"

namespace deckle {
namespace {

/// What is within the first quotes after `key`.
std::string_view quoted_after(std::string_view key, std::string_view text) {
  const auto start = text.find_first_of("\"'", text.find(key));
  return start == nowhere ? "" : text.substr(start + 1, text.find(text[start], start + 1) - start - 1);
}

std::string stated_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("<\0"sv)) return "utf-16le";
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\0<"sv)) return "utf-16be";
  const std::string_view head = bytes.starts_with("<?xml") ? bytes.substr(0, bytes.find("?>")) : "";
  const std::string_view name = quoted_after("encoding", head);
  return name.empty() ? "utf-8" : lower(name);
}

std::string xml_of(std::string_view bytes) {
  if (const std::string encoding = stated_encoding(bytes); encoding != "utf-8") {
    const Utf8Text converted = to_utf8(bytes, encoding);
    if (!converted.is_whole) throw invalid_svg("it cannot be read as " + quote(encoding));
    return strict_xml(converted.text);
  }
  if (const char* end = nullptr; g_utf8_validate(bytes.data(), std::ssize(bytes), &end) == 0)
    throw invalid_svg(fmt::format("line {} is not UTF-8", line_after({bytes.data(), end})));
  return strict_xml(bytes);
}

/// Steps over the next reference to an entity that is not one of XML's own, and gives it; empty if there is none.
std::string_view take_reference(std::string_view& text) {
  for (auto start = text.find('&'); start != nowhere; start = text.find('&')) {
    const std::string_view reference = text.substr(start, std::min(text.find(';', start), text.size()) - start + 1);
    text.remove_prefix(start + reference.size());
    if (!reference.starts_with("&#") && !is_among(reference, "&amp; &lt; &gt; &quot; &apos;")) return reference;
  }
  return {};
}

Error excess_entities() {
  return {{}, over_limit("its entities are", limits::yaml_bytes / limits::megabyte, "MB"), "does one refer to itself?"};
}

std::string_view local_name(std::string_view name) { return name.substr(name.rfind(':') + 1); }

class Reader final : public XmlParser {
 public:
  Reader(std::string xml, SvgBulk& bulk) : xml_(std::move(xml)), bulk_(bulk) {}

  SvgNode read() {
    limit_entities(xml_.size(), limits::yaml_bytes);
    const Fault fault = parse(xml_, true);
    // Whatever follows the outermost element is ignored.
    if (root_.name.empty() || !open_.empty()) throw explain(fault);
    if (root_.name != "svg") throw invalid_svg("its outermost element is not <svg>");
    return std::move(root_);
  }

 private:
  /// A declaration takes as much memory as an element, and so counts as one.
  static constexpr const char* no_attributes = nullptr;

  struct Open {
    SvgNode* node;
    /// By the attribute that declares each: whether it is SVG's.
    std::map<std::string, bool> namespaces{};
  };

  void open(std::string_view name, const char* const* attributes) override {
    bulk_.add_element(name, attributes, line());
    if (constexpr std::size_t deepest = 256; open_.size() > deepest) {
      throw Error({}, fmt::format("its elements are nested deeper than the limit of {} levels", deepest),
                  "ungroup some of them");
    }
    SvgNode& node = open_.empty() ? root_ : open_.back().node->children.emplace_back();
    open_.push_back({&node});
    for (; *attributes; attributes += 2) {
      const std::string_view key = attributes[0];
      const std::string_view value = attributes[1];
      if (key == "xmlns" || key.starts_with("xmlns:")) {
        open_.back().namespaces.emplace(
            key, value.empty() || is_among(value, "http://www.w3.org/2000/svg http://www.w3.org/2001/XInclude"));
      } else if (local_name(key) == "href") {
        if (key == "href" || node.attribute("href").empty()) node.set("href", std::string(value));
      } else if (key.starts_with("xml:") || key.find(':') == nowhere) {
        node.attributes.push_back({std::string(key), std::string(value)});
      }
    }
    node.name = is_svg(name) ? local_name(name) : "metadata";
    node.line = line();
  }

  void close(std::string_view /*name*/) override { open_.pop_back(); }

  void text(std::string_view piece) override {
    SvgNode& node = *open_.back().node;
    if (node.children.empty() || !node.children.back().name.empty()) {
      if (node.name == "g" || node.name == "svg" || node.name == "defs") return;
      node.children.emplace_back();
    }
    node.children.back().text += piece;
  }

  /// A style sheet that the prolog links to means the same as an @import.
  void instruction(std::string_view target, std::string_view words) override {
    if (target != "xml-stylesheet") return;
    bulk_.add_element(target, &no_attributes, line());
    root_.children.push_back({"style", line()});
    root_.children.back().children.push_back(
        {.name = "", .text = fmt::format("@import url({});", quoted_after("href", words))});
  }

  void entity(std::string_view name, std::string_view value) override {
    bulk_.add_element(name, &no_attributes, line());
    if ((entity_bytes_ += value.size()) > limits::yaml_bytes) throw excess_entities();
    entities_.emplace(fmt::format("&{};", name), value);
  }

  /// Expat expands entities by recursion, which a long chain of them would take past the end of the stack.
  void end_doctype() override {
    std::set<std::string_view> level;
    for (const auto& entity : entities_) level.insert(entity.second);
    for (std::size_t depth = 0; !level.empty(); ++depth) {
      if (depth == limits::depth) throw excess_entities();
      for (std::string_view value : std::exchange(level, {})) {
        for (std::string_view reference; !(reference = take_reference(value)).empty();) {
          if (const auto found = entities_.find(reference); found != entities_.end()) level.insert(found->second);
        }
      }
    }
  }

  /// A prefix that nothing declares counts as SVG's.
  [[nodiscard]] bool is_svg(std::string_view name) const {
    const auto colon = name.find(':');
    const std::string key = colon == nowhere ? "xmlns" : "xmlns:" + std::string(name.substr(0, colon));
    for (auto scope = open_.rbegin(); scope != open_.rend(); ++scope) {
      if (const auto found = scope->namespaces.find(key); found != scope->namespaces.end()) return found->second;
    }
    return true;
  }

  /// Of the event.
  std::size_t line() {
    const std::size_t start = std::exchange(counted_, offset());
    return line_ += line_after(std::string_view(xml_).substr(start, counted_ - start)) - 1;
  }

  [[nodiscard]] Error explain(Fault fault) const {
    if (fault == Fault::excess_entities) return excess_entities();
    const std::string_view before = std::string_view(xml_).substr(0, offset());
    std::string_view rest = std::string_view(xml_).substr(before.size());
    if (fault == Fault::repeated_attribute) {
      return invalid_svg(fmt::format("{} is given twice on line {}", quote(trim(rest.substr(0, rest.find('=')))),
                                     line_after(before.substr(0, before.rfind('<')))));
    }
    if (!rest.empty() && g_ascii_iscntrl(rest.front()) && !is_one_of(rest.front(), "\t\r\n"))
      return invalid_svg(fmt::format("a control character on line {}", line_after(before)));
    // Expat stops just after a lone ampersand, and for an entity in an attribute, at the start of the tag.
    const auto mark = before.find_last_of("&;<>");
    const bool is_lone = mark != nowhere && before[mark] == '&';
    if (is_lone) rest = std::string_view(xml_).substr(mark);
    while (is_lone || fault == Fault::unknown_entity) {
      const std::string_view reference = take_reference(rest);
      if (reference.empty()) break;
      if (entities_.contains(reference)) continue;
      return invalid_svg(
          fmt::format("unknown entity {} on line {}", quote(reference), line_after({xml_.data(), reference.data()})));
    }
    return invalid_svg(fmt::format("{} on line {}", reason(), line_after(before)));
  }

  std::string xml_;
  SvgBulk& bulk_;
  SvgNode root_;
  std::vector<Open> open_;
  /// Their values, by the reference to each.
  std::map<std::string, std::string, std::less<>> entities_;
  std::size_t entity_bytes_ = 0;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
};

}  // namespace

SvgNode read_svg(std::string_view bytes, SvgBulk& bulk) {
  if (bytes.starts_with("\x1F\x8B")) throw Error({}, "it is compressed", "save it as plain SVG");
  SvgNode root = Reader(xml_of(bytes), bulk).read();
  bulk.add_text(root);
  return root;
}

}  // namespace deckle
