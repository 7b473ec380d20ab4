#include "input/tables/json_syntax_hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// A string, a bracket or mark, or a word. A string that is not closed ends with its line.
std::string_view token_at(std::string_view text) {
  if (text.empty() || is_one_of(text[0], "[]{}:,")) return text.substr(0, 1);
  if (text[0] != '"') return text.substr(0, text.find_first_of("[]{}:,\" \t\n"));
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"' && text[end] != '\n') end += text[end] == '\\' ? 2U : 1U;
  return text.substr(0, end + 1);
}

/// Where the parser gave up. All the views are into the source.
struct Stop {
  /// Empty at the end of the file.
  std::string_view token;
  std::string_view previous;
  /// The innermost bracket that is open, if any.
  std::string_view bracket;
  bool wants_key = false;
  bool after_key = false;
};

Stop find_stop(std::string_view text, std::size_t offset) {
  Stop stop;
  std::vector<std::string_view> open;
  for (std::size_t at = 0;;) {
    at = std::min(text.find_first_not_of(" \t\n", at), text.size());
    stop.token = token_at(text.substr(at));
    at += stop.token.size();
    if (at > offset || stop.token.empty()) break;
    if (is_one_of(stop.token[0], "[{")) open.push_back(stop.token);
    if (is_one_of(stop.token[0], "]}") && !open.empty()) open.pop_back();
    stop.bracket = open.empty() ? std::string_view() : open.back();
    stop.after_key = stop.wants_key && stop.token[0] == '"';
    stop.wants_key = stop.bracket == "{" && is_one_of(stop.token[0], "{,");
    stop.previous = stop.token;
  }
  return stop;
}

}  // namespace

Error explain_json(const SourcePtr& source, std::size_t offset) {
  const std::string_view text = source->text;
  const Stop stop = find_stop(text, offset);
  const std::string_view token = stop.token;
  const auto fault = [&](std::string_view at, const std::string& message, const char* hint) {
    return Error(Location::at_offset(source, static_cast<std::size_t>(at.data() - text.data())),
                 "this is not valid JSON: " + message, hint);
  };
  if (token.empty() && stop.bracket.empty()) return fault(text, "the file is empty", "write [{...}, {...}]");
  if (token.empty()) {
    return fault(stop.bracket, fmt::format("this {} is never closed", stop.bracket),
                 "close it; or was the end of the file cut off?");
  }
  if (token.starts_with("//") || token.starts_with("/*") || token[0] == '#') {
    return fault(token, "it cannot have comments", "remove the comment");
  }
  if (token[0] == '\'' || token.starts_with("“") || token.starts_with("„") || token.starts_with("‘")) {
    return fault(token, "these are the wrong quotes", "put text in straight double quotes: \"Ace\"");
  }
  if (stop.bracket.empty() && !stop.previous.empty()) {
    return fault(token, "there is more here after its end", "put all the cards in one list: [{...}, {...}]");
  }
  const bool closes = is_one_of(token[0], "]}");
  if (stop.previous == "," && (closes || token == ",")) {
    return fault(stop.previous, "nothing follows this comma", "remove it");
  }
  if (stop.after_key) return fault(stop.previous, "this key has no colon after it", "write \"key\": value");
  if (stop.previous == ":" && (closes || token == ",")) {
    return fault(stop.previous, "no value follows this colon", "add one; empty text is \"\"");
  }
  if (closes && !stop.bracket.empty()) {
    return fault(token, fmt::format("this {} does not close the {} before it", token, stop.bracket),
                 "look for a missing or extra bracket above");
  }
  if (!stop.previous.empty() && !is_one_of(stop.previous[0], "[{:,")) {
    return fault(token, "a comma is missing before this", R"(add one; or, for a quote inside text, write \")");
  }
  if (token[0] == '"') {
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    if (rest.empty() || rest[0] == '\n') {
      return fault(token, "this quote is not closed on its line", R"(close it; for a line break in text, write \n)");
    }
    return rest[0] >= 0 && rest[0] < ' '
               ? fault(rest, "this text holds a tab or another control character", R"(remove it, or write \t)")
               : fault(rest, "this backslash starts no escape that it knows", R"(for a backslash, write \\)");
  }
  if (stop.wants_key) return fault(token, "a key in double quotes belongs here", "write \"key\": value");
  return fault(token, quote(token) + " is not a value",
               "put text in double quotes; other values look like 12, -0.5, true, false and null");
}

}  // namespace deckle
