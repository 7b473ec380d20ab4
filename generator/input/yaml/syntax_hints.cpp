#include "input/yaml/syntax_hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/color.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/wording.hpp"

namespace deckle::yaml_hints {
namespace {

std::string_view rest_of_line(const Source& source, std::size_t offset) {
  // No mistake needs more, and a file may be one enormous line.
  constexpr std::size_t enough = 200;
  const std::string_view rest = std::string_view(source.text).substr(std::min(offset, source.text.size()), enough);
  return rest.substr(0, rest.find('\n'));
}

/// The line of `where` and those above it, the nearest first, each with its number.
std::vector<std::pair<int, std::string_view>> lines_up_from(const Location& where) {
  std::vector<std::pair<int, std::string_view>> lines;
  for (const std::string_view line : split(where.source->text, '\n')) {
    if (std::ssize(lines) < where.line) lines.emplace_back(static_cast<int>(lines.size()) + 1, line);
  }
  std::ranges::reverse(lines);
  return lines;
}

bool starts_with_quote(std::string_view text) { return text.starts_with('"') || text.starts_with('\''); }

/// What follows the first "key: " of a line.
std::string_view value_of(std::string_view line) {
  const auto colon = line.find(": ");
  return colon == nowhere ? std::string_view() : trim(line.substr(colon + 2));
}

Diagnostic never_closed(Location where) {
  return {std::move(where), "this quote is never closed", "add the closing quote"};
}

Diagnostic lost_to_comment(Location where, std::string_view word) {
  return {std::move(where), fmt::format("YAML reads {} as a comment, which leaves no value", quote(word)),
          fmt::format("put it in quotes: \"{}\"", word)};
}

std::string cut_by_comment(std::string_view comment, std::string_view rest) {
  return fmt::format("YAML reads {} as a comment, which leaves only {}", quote(comment), quote(rest));
}

constexpr const char* quote_it_whole = "put the whole text in quotes; if it is a comment, put a space after the #";

/// Whether the quote that starts `value`, a view into the source, rightly spans several lines.
bool ends_a_later_line(const Source& source, std::string_view value) {
  const auto start = static_cast<std::size_t>(value.data() - source.text.data());
  const auto end = closing_quote(std::string_view(source.text).substr(start));
  return end != nowhere && trim(rest_of_line(source, start + end + 1)).empty();
}

/// A colour inside brackets, whose `#` hides the closing one: `{fill: #ff0000}`. The parser notices lines later.
std::optional<Diagnostic> color_in_brackets_above(const Location& where) {
  for (const auto& [number, line] : lines_up_from(where)) {
    for (auto hash = line.find('#'); hash != nowhere; hash = line.find('#', hash + 1)) {
      const std::string_view before = trim(line.substr(0, hash));
      if (before.empty()) break;
      if (before.find_first_of("[{") == nowhere || !is_one_of(before.back(), ":,[")) continue;
      const std::string_view word = line.substr(hash, line.find_first_of(" ,]}", hash) - hash);
      if (parse_color(word)) return lost_to_comment({where.source, number, static_cast<int>(hash) + 1}, word);
    }
  }
  return std::nullopt;
}

/// What comes along when YAML is copied from a web page or a chat.
std::optional<Diagnostic> pasted_character(const Location& where) {
  const std::string_view line = where.line_text();
  if (line.starts_with("```")) return Diagnostic{where, "this line is a Markdown fence", "remove the lines with ```"};
  const auto colon = line.find(":\u00A0");
  if (colon == nowhere || line.find(": ") < colon) return std::nullopt;
  return Diagnostic{{where.source, where.line, static_cast<int>(colon) + 2},
                    "this colon has a no-break space after it",
                    "it comes from pasting a web page; type an ordinary space"};
}

/// A comment as JavaScript has them. YAML takes it for text, and stumbles on a later line.
std::optional<Diagnostic> slash_comment_above(const Location& where) {
  std::optional<Diagnostic> first;
  for (const auto& [number, line] : lines_up_from(where)) {
    const std::string_view text = trim(line);
    if (text.starts_with("//") || text.starts_with("/*")) {
      first = Diagnostic{{where.source, number, static_cast<int>(text.data() - line.data()) + 1},
                         fmt::format("YAML does not read {} as a comment", quote(text.substr(0, 2))),
                         "start each line of a comment with #"};
    } else if (!text.empty() && number < where.line) {
      break;
    }
  }
  return first;
}

std::optional<Diagnostic> open_quote_above(const Location& where) {
  for (const auto& [number, line] : lines_up_from(where)) {
    const std::string_view value = value_of(line);
    if (trim(line).starts_with('#') || !starts_with_quote(value)) continue;
    if (closing_quote(value) != nowhere || ends_a_later_line(*where.source, value)) continue;
    return never_closed({where.source, number, static_cast<int>(value.data() - line.data()) + 1});
  }
  return std::nullopt;
}

std::string hint_for(std::string_view line, Fault fault) {
  const std::string_view value = value_of(line);
  if (line.find("${") != nowhere) {
    return "put a value with ${...} in quotes when it stands inside [] or {}, or holds ': ' or ' #'";
  }
  if (fault == Fault::bad_escape) {
    return "inside double quotes a backslash starts an escape; use 'single quotes'";
  }
  if (fault == Fault::open_bracket) return "a [ or { on this line or above it is not closed";
  if (starts_with_quote(value)) {
    return "text that starts with a quote ends at the next one; put all of it in the other kind of quotes";
  }
  if (!value.empty() && is_one_of(value.front(), "*&!%@`{[|>-?")) {
    return fmt::format("if this is text, put it in quotes: YAML gives a leading '{}' a meaning", value.front());
  }
  if (value.find(": ") != nowhere || value.ends_with(':')) return "put text that holds ': ' in quotes";
  return "check the indentation here and on the line above, and that each ':' and '-' has a space after it";
}

}  // namespace

std::size_t closing_quote(std::string_view text) {
  const char mark = text.front();
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escape = mark == '"' ? text[i] == '\\' : text.substr(i).starts_with("''");
    if (escape) {
      ++i;
    } else if (text[i] == mark) {
      return i;
    }
  }
  return nowhere;
}

Error explain(const Location& where, const std::string& message, Fault fault) {
  for (const int line : {where.line, where.line - 1}) {
    if (auto mistake = bad_indentation({where.source, line, 1})) return Error({*mistake});
    if (auto mistake = pasted_character({where.source, line, 1})) return Error({*mistake});
  }
  if (auto mistake = slash_comment_above(where)) return Error({*mistake});
  if (auto mistake = color_in_brackets_above(where)) return Error({*mistake});
  if (auto mistake = open_quote_above(where)) return Error({*mistake});
  return {where, "this is not valid YAML: " + message, hint_for(where.line_text(), fault)};
}

std::optional<Diagnostic> value_lost_to_comment(const SourcePtr& source, std::size_t from, std::size_t to) {
  const std::string_view before = std::string_view(source->text).substr(0, to);
  for (auto hash = before.find('#', from); hash != nowhere; hash = before.find('#', before.find('\n', hash))) {
    const auto previous = before.substr(0, hash).find_last_not_of(" \t");
    if (previous == nowhere || (before[previous] != ':' && before[previous] != '-')) continue;
    const std::string_view comment = rest_of_line(*source, hash);
    const std::string_view word = comment.substr(0, comment.find(' '));
    if (word.size() < 2 || word[1] == '#') continue;
    return lost_to_comment(Location::at_offset(source, hash), word);
  }
  return std::nullopt;
}

std::optional<Diagnostic> text_cut_by_comment(const SourcePtr& source, std::size_t offset, std::string_view text) {
  const std::string_view after = rest_of_line(*source, offset + text.size());
  if (after.size() < 3 || !after.starts_with(" #") || !is_digit(after[2]) || parse_number(text)) return std::nullopt;
  return Diagnostic{Location::at_offset(source, offset + text.size() + 1), cut_by_comment(trim(after), text),
                    quote_it_whole};
}

std::string_view close_comment_after(const Source& source, std::size_t offset, std::string_view text) {
  const std::string_view after = rest_of_line(source, offset + text.size());
  if (after.size() < 3 || !after.starts_with(" #") || is_one_of(after[2], " \t#") || text.ends_with('}')) return {};
  return Value::from_plain(std::string(text)).text() ? trim(after) : std::string_view();
}

void doubt_comments(const Node& node, Warnings allowed, Diagnostics& doubts) {
  for (const NodePtr& item : node.items) doubt_comments(*item, allowed, doubts);
  for (const Node::Entry& entry : node.entries) doubt_comments(*entry.value, allowed, doubts);
  if (node.close_comment.empty()) return;
  doubts.add_unless(
      allowed, doubt(Warning::yaml_comment, node.where, cut_by_comment(node.close_comment, node.text), quote_it_whole));
}

std::optional<Diagnostic> unclosed_quote(const SourcePtr& source, std::size_t offset) {
  const std::string_view text = std::string_view(source->text).substr(std::min(offset, source->text.size()));
  if (!starts_with_quote(text) || closing_quote(text) != nowhere) return std::nullopt;
  return never_closed(Location::at_offset(source, offset));
}

std::optional<Diagnostic> braces_read_as_map(const SourcePtr& source, std::size_t offset) {
  const std::string_view line = rest_of_line(*source, offset);
  const auto end = line.find_first_of(":}");
  if (!line.starts_with('{') || end == nowhere || line[end] != '}' || trim(line.substr(1, end - 1)).empty()) {
    return std::nullopt;
  }
  const std::string_view written = line.substr(0, end + 1);
  return Diagnostic{Location::at_offset(source, offset),
                    fmt::format("YAML reads {} as a map with no values", quote(written)),
                    fmt::format("if it is text, put it in quotes: \"{}\"", written)};
}

std::optional<Diagnostic> key_without_colon(const SourcePtr& source, std::size_t offset, std::string_view key) {
  if (trim(rest_of_line(*source, offset + key.size())).starts_with(':')) return std::nullopt;
  return Diagnostic{Location::at_offset(source, offset),
                    fmt::format("YAML reads {} as a key with no value", quote(key)),
                    key.find(':') != nowhere ? "put a space after the colon"
                                             : "inside {}, a comma ends a value; put text that holds one in quotes"};
}

std::optional<Diagnostic> bad_indentation(const Location& where) {
  const std::string_view line = where.line_text();
  const auto first = line.find_first_not_of(' ');
  if (first == nowhere || trim(line).empty()) return std::nullopt;
  const Location place{where.source, where.line, static_cast<int>(first) + 1};
  if (line[first] == '\t') {
    return Diagnostic{place, "this line is indented with a tab", "YAML allows only spaces there"};
  }
  if (line.substr(first).starts_with("\u00A0")) {
    return Diagnostic{place, "this line is indented with no-break spaces",
                      "they come from pasting a web page; type ordinary spaces"};
  }
  return std::nullopt;
}

}  // namespace deckle::yaml_hints
