#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace deckle {
namespace {

/// Edit distance in which swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

bool has(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const auto end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string join(const Names& parts, std::string_view separator) {
  return fmt::format("{}", fmt::join(parts, separator));
}

std::string enumerate(const Names& parts, std::string_view last_word) {
  constexpr std::size_t most = 24;
  if (parts.size() < 2) return join(parts, "");
  const std::size_t shown = std::min(parts.size() - 1, most);
  const Names head(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(shown));
  const std::string tail = shown + 1 < parts.size() ? with_commas(parts.size() - shown) + " more" : parts.back();
  return fmt::format("{} {} {}", join(head, ", "), last_word, tail);
}

std::string with_commas(std::size_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::size_t end = 0;
  while (end < text.size() && end < longest) next_code_point(text, end);
  std::string shown(text.substr(0, end));
  std::replace(shown.begin(), shown.end(), '\n', ' ');
  return fmt::format("'{}{}'", shown, end < text.size() ? "..." : "");
}

std::string printable(std::string_view text) {
  std::string result;
  for (std::size_t position = 0; position < text.size();) {
    const char32_t code_point = next_code_point(text, position).value_or(0);
    const bool control = code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
    append_utf8(result, code_point == '\t' || code_point == '\n' ? U' ' : control ? U'\uFFFD' : code_point);
  }
  return result;
}

std::string shell_quoted(std::string_view text) {
  const bool plain = std::all_of(text.begin(), text.end(), [](char c) {
    return (c > 0 && is_name_character(static_cast<char32_t>(c))) ||
           std::string_view("%+,-./:=@").find(c) != std::string_view::npos;
  });
  if (plain && !text.empty()) return std::string(text);
  return fmt::format("'{}'", fmt::join(split(text, '\''), "'\\''"));
}

std::optional<double> parse_number(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !(is_digit(text.front()) || text.front() == '.')) return std::nullopt;
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return negative ? -number : number;
}

std::string format_number(double number) {
  if (std::abs(number) < 1e18 && number == std::floor(number)) return std::to_string(static_cast<long long>(number));
  return fmt::format("{:.14g}", number);
}

bool matches_glob(std::string_view pattern, std::string_view text) {
  std::size_t p = 0;
  std::size_t t = 0;
  std::optional<std::size_t> after_star;
  std::size_t retry_from = 0;
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == '*') {
      after_star = ++p;
      retry_from = t;
    } else if (p < pattern.size() && pattern[p] == '?') {
      ++p;
      next_code_point(text, t);
    } else if (p < pattern.size() && pattern[p] == text[t]) {
      ++p;
      ++t;
    } else if (after_star) {
      p = *after_star;
      next_code_point(text, retry_from);
      t = retry_from;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

std::optional<char32_t> next_code_point(std::string_view text, std::size_t& position) {
  const auto lead = static_cast<unsigned char>(text[position++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
  const std::size_t more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  if (position + more > text.size()) return std::nullopt;
  char32_t code_point = lead & (0x3FU >> more);
  for (std::size_t i = 0; i < more; ++i) {
    const auto byte = static_cast<unsigned char>(text[position + i]);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    code_point = (code_point << 6U) | (byte & 0x3FU);
  }
  const bool overlong = (more == 2 && code_point < 0x800) || (more == 3 && code_point < 0x10000);
  const bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
  if (overlong || surrogate || code_point > 0x10FFFF) return std::nullopt;
  position += more;
  return code_point;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned more = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> more) | (code_point >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80U | ((code_point >> (6 * more)) & 0x3FU));
}

bool is_name_character(char32_t code_point) {
  const auto within = [&](char32_t first, char32_t last) { return code_point >= first && code_point <= last; };
  const bool ascii = within('a', 'z') || within('A', 'Z') || within('0', '9') || code_point == '_';
  const bool alphabetic = within(0xC0, 0x1FFF) && code_point != 0xD7 && code_point != 0xF7;
  return ascii || alphabetic || within(0x3040, 0xD7FF);
}

std::string slug(std::string_view text, char separator) {
  std::string result;
  bool gap = false;
  for (std::size_t position = 0; position < text.size();) {
    const auto code_point = next_code_point(text, position);
    if (!code_point || !is_name_character(*code_point)) {
      gap = !result.empty();
      continue;
    }
    if (gap) result += separator;
    gap = false;
    append_utf8(result, *code_point);
  }
  return result;
}

std::optional<std::string> nearest(std::string_view name, const Names& candidates) {
  constexpr std::size_t longest = 200;
  if (name.size() > longest) return std::nullopt;
  const std::string wanted = lower(name);
  std::size_t best = std::max<std::size_t>(1, (name.size() + 1) / 3) + 1;
  std::optional<std::string> found;
  for (const std::string& candidate : candidates) {
    if (candidate.size() >= name.size() + best || name.size() >= candidate.size() + best) continue;
    const std::size_t distance = edit_distance(wanted, lower(candidate));
    if (distance < best && distance < std::max<std::size_t>(name.size(), 1)) {
      best = distance;
      found = candidate;
    }
  }
  return found;
}

std::string suggest(std::string_view name, const Names& candidates) {
  if (const auto found = nearest(name, candidates)) return fmt::format("did you mean {}?", quote(*found));
  if (candidates.empty()) return {};
  return (candidates.size() == 1 ? "the only choice is " : "choose from ") + enumerate(candidates, "or");
}

}  // namespace deckle
