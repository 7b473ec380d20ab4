#include "input/yaml/spans.hpp"

#include <algorithm>

#include "input/yaml/syntax_hints.hpp"

namespace deckle {

YamlSpans::YamlSpans(std::string_view text) : text_(text) {
  for (std::size_t end = text.find('\n'); end != nowhere; end = text.find('\n', end + 1))
    line_starts_.push_back(end + 1);
}

std::size_t YamlSpans::offset(const Location& where) const {
  const std::size_t line = std::min(static_cast<std::size_t>(where.line), line_starts_.size());
  return std::min(text_.size(), line_starts_.at(line - 1) + static_cast<std::size_t>(where.column) - 1);
}

std::size_t YamlSpans::line_start(std::size_t place) const {
  return *(std::ranges::upper_bound(line_starts_, place) - 1);
}

std::size_t YamlSpans::line_end(std::size_t place) const { return std::min(text_.find('\n', place), text_.size()); }

std::size_t YamlSpans::after_colon(const Node::Entry& entry) const {
  return text_.find(':', offset(entry.key_location) + entry.key.size()) + 1;
}

std::size_t YamlSpans::start_of(const Node& node) const {
  std::size_t start = offset(node.where);
  if (at(start) != '&') return start;
  const auto after_space = [&](std::size_t place) {
    return std::min(text_.find_first_not_of(" \t\n", place), text_.size());
  };
  // Comments may stand between an anchor and its value.
  for (start = after_space(text_.find_first_of(" \t\n", start)); at(start) == '#';)
    start = after_space(line_end(start));
  return start;
}

bool YamlSpans::is_block(const Node& node) const {
  return node.kind != Node::Kind::scalar && !is_one_of(at(start_of(node)), "[{");
}

std::size_t YamlSpans::end_of(const Node& node) const {
  std::size_t end = start_of(node);
  if (is_block(node)) {
    // A map that only merges nothing has no entry.
    const Node* last = !node.items.empty()     ? node.items.back().get()
                       : !node.entries.empty() ? node.entries.back().value.get()
                                               : nullptr;
    const Span lines = scan_block(node).back();
    // An alias, or a value that is left out, has its place elsewhere.
    const bool is_there = last && offset(last->where) >= lines.start && !last->is_nothing();
    return is_there ? end_of(*last) : lines.end - (at(lines.end - 1) == '\n' ? 1 : 0);
  }
  if (std::vector<Span> parts; node.kind != Node::Kind::scalar) return scan_brackets(end, parts) + 1;
  if (is_one_of(at(end), "\"'"))
    return end + std::min(yaml_hints::closing_quote(text_.substr(end)), text_.size() - end) + 1;
  if (node.is_nothing()) return std::min(text_.find_first_of(" ,]}\n", end), text_.size());
  if (!node.plain) end = line_end(end);
  // Only its spaces and line breaks differ from what is written.
  for (const char c : node.text) {
    if (!is_one_of(c, " \t\n")) end = std::min(text_.find(c, end), text_.size() - 1) + 1;
  }
  return end;
}

std::vector<YamlSpans::Span> YamlSpans::parts_of(const Node& node) const {
  if (is_block(node)) return scan_block(node);
  std::vector<Span> parts;
  scan_brackets(start_of(node), parts);
  return parts;
}

std::optional<YamlSpans::Span> YamlSpans::comment_after(Span item) const {
  const Span rest{item.end + (at(item.end) == ',' ? 1 : 0), line_end(item.end)};
  return trim(text(rest)).empty() || trim(text(rest)).starts_with('#') ? std::optional(rest) : std::nullopt;
}

std::size_t YamlSpans::scan_brackets(std::size_t open, std::vector<Span>& parts) const {
  std::size_t depth = 0;
  char previous = ',';
  for (std::size_t place = open + 1; place < text_.size(); ++place) {
    const char c = text_[place];
    if (c == '#' && is_one_of(text_[place - 1], " \t\n")) place = line_end(place);
    if (is_one_of(at(place), " \t\n")) continue;
    if (depth == 0 && is_one_of(c, "]}")) return place;
    if (depth == 0 && previous == ',') parts.push_back({place, place});
    if (is_one_of(c, "\"'") && is_one_of(previous, "[{,:"))
      place += std::min(yaml_hints::closing_quote(text_.substr(place)), text_.size() - place);
    if (is_one_of(c, "[{")) ++depth;
    if (c == ']' || c == '}') --depth;
    if (depth > 0 || c != ',') parts.back().end = place + 1;
    previous = c;
  }
  return text_.size();
}

std::vector<YamlSpans::Span> YamlSpans::scan_block(const Node& node) const {
  const std::size_t first = start_of(node);
  const std::size_t indent = first - line_start(first);
  const auto next_line = [&](std::size_t place) { return std::min(line_end(place) + 1, text_.size()); };
  const auto with_comments = [&](std::size_t start) {
    while (start > 0 && text_.substr(line_start(start - 1)).starts_with(std::string(indent, ' ') + '#'))
      start = line_start(start - 1);
    return start;
  };
  const bool starts_line = trim(text({first - indent, first})).empty();
  // What stands above a document's first key is about all of it.
  std::vector<Span> parts{{!starts_line                        ? first
                           : indent == 0 && node.items.empty() ? first
                                                               : with_comments(first - indent),
                           next_line(first)}};
  for (std::size_t line = parts.back().end; line < text_.size(); line = next_line(line)) {
    const std::size_t word = std::min(text_.find_first_not_of(' ', line), text_.size());
    if (word == line_end(line) || (at(word) == '#' && word - line <= indent)) continue;
    const bool is_item = at(word) == '-' && is_one_of(at(word + 1), " \n");
    const bool is_level = word - line == indent && !is_one_of(at(word), "]}");
    if (word - line < indent || (is_level && !node.items.empty() && !is_item) || text_.substr(line).starts_with("---"))
      break;
    if (is_level && is_item != node.items.empty()) parts.push_back({with_comments(line), line});
    parts.back().end = next_line(line);
  }
  return parts;
}

}  // namespace deckle
