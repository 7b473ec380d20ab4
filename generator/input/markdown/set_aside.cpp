#include "input/markdown/set_aside.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "input/expr/references.hpp"

namespace deckle::markdown {
namespace {

/// Unicode keeps this code point for programs' own use. It stands on each side of a part's number.
constexpr std::string_view mark = "\uFDD0";
/// The length of the `key: value` lines between two `---` that some editors put first.
std::size_t front_matter(std::string_view text) {
  if (!text.starts_with("---\n") || !text.substr(end_of_name(text, 4)).starts_with(':')) return 0;
  const std::size_t end = text.find("\n---\n");
  return end == nowhere ? 0 : end + 4;
}

/// As on a card, a star may be a number or mean "times": */*, 2/*, X*2.
bool is_plain_star(std::string_view before, std::string_view after) {
  const auto is_amount = [](char c) { return c == '*' || is_digit(c); };
  if (before.ends_with('*') || before.ends_with('\\') || after.starts_with('*')) return false;
  if (after.size() > 1 && after[0] == '/' && is_amount(after[1])) return true;
  if (before.size() > 1 && before.back() == '/' && is_amount(before[before.size() - 2])) return true;
  const bool follows_term = !before.empty() && (std::isalnum(static_cast<unsigned char>(before.back())) != 0 ||
                                                before.back() == ')' || before.back() == '}');
  return follows_term && !after.empty() && is_digit(after[0]);
}

/// A line's start, up to the end of its marks of headings, lists and quotations, with plain spaces for the no-break
/// ones that a keyboard or a word processor puts there. The second is its length in the line.
std::pair<std::string, std::size_t> plain_start(std::string_view line) {
  constexpr std::size_t furthest = 100;
  std::pair<std::string, std::size_t> start;
  std::string plain;
  for (std::size_t at = 0; at < std::min(line.size(), furthest);) {
    const std::size_t end = std::min(line.find_first_not_of("#-*+>.)0123456789", at), line.size());
    const std::string_view word = line.substr(at, end - at);
    plain += word;
    at = end;
    const char32_t space = at < line.size() ? next_code_point(line, at).value_or(0) : 0;
    if (std::u32string_view(U" \u00A0\u202F\u2007\u2009\u3000").find(space) == std::u32string_view::npos) break;
    const bool is_number =
        word.size() > 1 && word.find_first_not_of("0123456789") == word.size() - 1 && is_one_of(word.back(), ".)");
    const bool is_mark =
        is_number || (!word.empty() && word.find_first_not_of('#') == nowhere) || is_among(word, "- * + >");
    if (!is_mark && !word.empty()) break;
    plain += ' ';
    if (is_mark) start = {plain, at};
    if (word.starts_with('#')) break;
  }
  return start;
}

/// How many bytes of a line are set aside, from `start`.
std::size_t part_at(std::string_view line, std::size_t start) {
  const std::string_view rest = line.substr(start);
  if (rest[0] == '*') return is_plain_star(line.substr(0, start), rest.substr(1)) ? 1 : 0;
  if (rest.starts_with(mark)) return mark.size();
  if (rest.size() > 1 && rest[0] == '\\' && is_one_of(rest[1], "{}$")) return 2;
  if (rest.starts_with("$$")) return 2;
  if (rest.starts_with("${")) {
    const std::size_t close = closing_brace(rest, 1);
    return close == nowhere ? rest.size() : close + 1;
  }
  std::size_t end = rest[0] == '$' ? end_of_name(rest, 1) : 0;
  // In _$name_, the last underscore is Markdown's.
  while (end > 2 && rest[end - 1] == '_') --end;
  return end > 1 ? end : 0;
}

}  // namespace

SetAside::SetAside(const SourcePtr& source) : source_(source) {
  const std::string_view all = source->text;
  const std::size_t skipped = front_matter(all);
  int number = 0;
  for (std::size_t start = 0; start < all.size();) {
    const std::string_view line = all.substr(start, all.find('\n', start) - start);
    ++number;
    line_starts_.push_back(text_.size());
    const auto [marks, after_marks] = plain_start(start >= skipped ? line : "");
    text_ += marks;
    for (std::size_t i = after_marks; start >= skipped && i < line.size();) {
      if (const std::size_t length = part_at(line, i)) {
        text_ += fmt::format("{0}{1}{0}", mark, parts_.size());
        parts_.push_back({line.substr(i, length), {source, number, static_cast<int>(i) + 1}});
        i += length;
      } else {
        const std::size_t plain = line.substr(i).starts_with("\\\\") ? 2 : 1;
        text_ += line.substr(i, plain);
        i += plain;
      }
    }
    text_ += '\n';
    start += line.size() + 1;
  }
}

std::string_view SetAside::line(int number) const {
  const std::string_view rest = std::string_view(text_).substr(line_starts_.at(static_cast<std::size_t>(number - 1)));
  return rest.substr(0, rest.find('\n'));
}

void SetAside::restore(std::string_view text, const Location& where, Emphasis emphasis,
                       std::vector<Inline>& words) const {
  using Kind = Inline::Kind;
  for (bool is_number = false; !text.empty(); is_number = !is_number) {
    const std::string_view piece = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(text.size(), piece.size() + mark.size()));
    std::size_t number = parts_.size();
    if (is_number) std::from_chars(piece.data(), piece.data() + piece.size(), number);
    if (number >= parts_.size()) {
      if (!piece.empty())
        words.push_back({emphasis.code ? Kind::literal : Kind::text, std::string(piece), where, emphasis});
      continue;
    }
    const auto& [written, at] = parts_[number];
    const bool is_escape = !emphasis.code && (written[0] == '\\' || written == "$$");
    words.push_back({emphasis.code || is_escape || written[0] != '$' ? Kind::literal : Kind::reference,
                     std::string(written.substr(is_escape ? 1 : 0)), at, emphasis});
  }
}

}  // namespace deckle::markdown
