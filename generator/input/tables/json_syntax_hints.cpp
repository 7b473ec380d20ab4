#include "input/tables/json_syntax_hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// The word, bracket or mark that the parser stopped at, or the quote that opens a string. Empty at the end of the
/// file.
std::string_view refused_token(std::string_view text, const JsonStop& stop) {
  if (stop.offset >= text.size()) return text.substr(text.size());
  if (const auto quote = text.find('"', stop.string_end); quote <= stop.offset) return text.substr(quote, 1);
  constexpr std::string_view ends = "[]{}:,\" \t\n";
  const std::size_t at = std::min(text.find_first_not_of(" \t\n", stop.offset), text.size());
  if (at == text.size() || is_one_of(text[at], ends)) return text.substr(at, 1);
  const std::size_t start = text.find_last_of(ends, at) + 1;
  return text.substr(start, text.find_first_of(ends, at) - start);
}

}  // namespace

Error explain_json(const SourcePtr& source, const JsonStop& stop) {
  const std::string_view text = source->text;
  const std::string_view token = refused_token(text, stop);
  const std::string_view bracket = stop.bracket ? text.substr(*stop.bracket, 1) : "";
  const std::string_view before = trim({text.data(), token.data()});
  const std::string_view previous = before.substr(before.empty() ? 0 : before.size() - 1);
  const auto fault = [&](std::string_view at, const std::string& message, const char* hint) {
    return Error(Location::at_offset(source, static_cast<std::size_t>(at.data() - text.data())),
                 "this is not valid JSON: " + message, hint);
  };
  if (token.empty() && bracket.empty()) return fault(text, "the file is empty", "write [{...}, {...}]");
  if (token.empty()) {
    return fault(bracket, fmt::format("this {} is never closed", bracket),
                 "close it; or was the end of the file cut off?");
  }
  if (token.starts_with("//") || token.starts_with("/*") || token[0] == '#') {
    return fault(token, "it cannot have comments", "remove the comment");
  }
  if (token[0] == '\'' || token.starts_with("“") || token.starts_with("„") || token.starts_with("‘")) {
    return fault(token, "these are the wrong quotes", "put text in straight double quotes: \"Ace\"");
  }
  if (bracket.empty() && !previous.empty()) {
    return fault(token, "there is more here after its end", "put all the cards in one list: [{...}, {...}]");
  }
  const bool closes = is_one_of(token[0], "]}");
  if (previous == "," && (closes || token == ",")) {
    return fault(previous, "nothing follows this comma", "remove it");
  }
  if (stop.key && previous == "\"")
    return fault(text.substr(*stop.key), "this key has no colon after it", "write \"key\": value");
  if (previous == ":" && (closes || token == ",")) {
    return fault(previous, "no value follows this colon", "add one; empty text is \"\"");
  }
  if (closes && !bracket.empty()) {
    return fault(token, fmt::format("this {} does not close the {} before it", token, bracket),
                 "look for a missing or extra bracket above");
  }
  if (!previous.empty() && !is_one_of(previous[0], "[{:,")) {
    return fault(token, "a comma is missing before this", R"(add one; or, for a quote inside text, write \")");
  }
  if (token[0] == '"') {
    const std::string_view rest = text.substr(std::min(stop.offset, text.size()));
    if (rest.empty() || rest[0] == '\n') {
      return fault(token, "this quote is not closed on its line", R"(close it; for a line break in text, write \n)");
    }
    return rest[0] >= 0 && rest[0] < ' '
               ? fault(rest, "this text holds a tab or another control character", R"(remove it, or write \t)")
               : fault(rest, "this backslash starts no escape that it knows", R"(for a backslash, write \\)");
  }
  if (bracket == "{" && previous != ":")
    return fault(token, "a key in double quotes belongs here", "write \"key\": value");
  return fault(token, quote(token) + " is not a value",
               "put text in double quotes; other values look like 12, -0.5, true, false and null");
}

}  // namespace deckle
