#include "core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "core/unicode.hpp"

namespace deckle {

bool has(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

void add_if_new(Names& names, std::string_view name) {
  if (!has(names, name)) names.emplace_back(name);
}

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (auto at = words.find(word); at != nowhere; at = words.find(word, at + 1)) {
    if ((at == 0 || words[at - 1] == ' ') && std::min(words.find(' ', at), words.size()) == at + word.size())
      return true;
  }
  return false;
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

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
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

std::string backslashed(std::string_view text, std::string_view special) {
  return sum_of(text, [&](char c) { return is_one_of(c, special) ? std::string{'\\', c} : std::string{c}; });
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

std::string without_percents(std::string_view address) {
  // An embedded picture is megabytes long, and seldom has any.
  if (address.find('%') == nowhere) return std::string(address);
  std::string path;
  for (std::size_t i = 0; i < address.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = address.data() + i + 1;
    const bool is_code =
        address[i] == '%' && i + 2 < address.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    path += is_code ? static_cast<char>(byte) : address[i];
    if (is_code) i += 2;
  }
  return path;
}

}  // namespace deckle
