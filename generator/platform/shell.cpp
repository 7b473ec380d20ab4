#include "platform/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

/// As a Windows program reads its command line: backslashes are doubled before a quote, and a quote gets one more.
std::string with_quotes_escaped(std::string_view text, bool before_quote) {
  std::string escaped;
  std::size_t backslashes = 0;
  for (const char c : text) {
    if (c == '"') escaped.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    escaped += c;
  }
  return escaped.append(before_quote ? backslashes : 0, '\\');
}

/// Puts `escape` before each of the `special` characters, or else that character again.
std::string marked(std::string_view text, std::u32string_view special, std::optional<char32_t> escape) {
  std::string result;
  for (const char32_t c : code_points(text, ' ')) {
    if (special.find(c) != nowhere) append_utf8(result, escape.value_or(c));
    append_utf8(result, c);
  }
  return result;
}

}  // namespace

std::string windows_argument(std::string_view text) { return '"' + with_quotes_escaped(text, true) + '"'; }

std::string shell_quoted(std::string_view text, Shell shell) {
  const char* const harmless = shell == Shell::posix ? "_%+,-./:=@" : "_+-./:=";
  const auto is_plain = [&](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, harmless); };
  if (std::ranges::all_of(text, is_plain) && !text.empty()) return std::string(text);
  if (shell == Shell::posix) return fmt::format("'{}'", fmt::join(split(text, '\''), "'\\''"));
  // Most text can be quoted in a way that both of Windows' shells read alike.
  std::string in_quotes = windows_argument(text);
  if (code_points(text, ' ').find_first_of(U"\"%!$`“”„") == nowhere && !text.ends_with('\\')) return in_quotes;
  if (shell == Shell::cmd) return marked(in_quotes, U"\"%!^&|<>()", '^');
  // PowerShell passes text on in double quotes if it has a space, but escapes nothing.
  return '\'' + marked(with_quotes_escaped(text, text.find(' ') != nowhere), U"'‘’‚‛", std::nullopt) + '\'';
}

}  // namespace deckle
