#include "core/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "core/strings.hpp"

namespace deckle {

// Apple's library has no std::from_chars for fractions. Deckle never sets a locale, so strtod() reads a point.
std::optional<double> take_number(std::string_view& text) {
  constexpr std::size_t longest = 400;
  const auto belongs = [](char c) { return is_digit(c) || c == '.' || c == '+' || c == '-' || c == 'e' || c == 'E'; };
  if (text.empty() || !belongs(text.front())) return std::nullopt;
  const std::string_view start = text.substr(0, longest);
  const std::string digits(start.begin(), std::find_if_not(start.begin(), start.end(), belongs));
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(digits.c_str(), &end);
  if (end == digits.c_str() || errno == ERANGE) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - digits.c_str()));
  return number;
}

std::optional<double> parse_number(std::string_view text) {
  // Most numbers are small and whole, and strtod() is slow.
  int whole = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (error == std::errc{} && end == text.data() + text.size() && !text.starts_with("-0")) return whole;
  const auto number = take_number(text);
  return text.empty() ? number : std::nullopt;
}

std::string format_number(double number) {
  if (std::abs(number) < 1e18 && number == std::floor(number)) return std::to_string(static_cast<long long>(number));
  return fmt::format("{:.14g}", number);
}

}  // namespace deckle
