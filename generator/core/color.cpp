#include "core/color.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace deckle {
namespace {

/// The everyday names from CSS, with CSS's values.
constexpr auto named_colors = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"none", "#0000"},     {"transparent", "#0000"}, {"black", "#000"},    {"white", "#fff"},     {"gray", "#808080"},
    {"grey", "#808080"},   {"silver", "#c0c0c0"},    {"red", "#f00"},      {"maroon", "#800000"}, {"orange", "#ffa500"},
    {"gold", "#ffd700"},   {"yellow", "#ff0"},       {"olive", "#808000"}, {"lime", "#0f0"},      {"green", "#008000"},
    {"teal", "#008080"},   {"turquoise", "#40e0d0"}, {"cyan", "#0ff"},     {"blue", "#00f"},      {"navy", "#000080"},
    {"purple", "#800080"}, {"magenta", "#f0f"},      {"pink", "#ffc0cb"},  {"brown", "#a52a2a"},  {"beige", "#f5f5dc"},
    {"ivory", "#fffff0"},
});

double luminance(const Color& color) {
  const auto linear = [](double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

}  // namespace

Color Color::over(const Color& below) const {
  return {std::lerp(below.red, red, alpha), std::lerp(below.green, green, alpha), std::lerp(below.blue, blue, alpha)};
}

std::string Color::hex() const {
  const auto byte = [](double channel) { return std::lround(channel * 255); };
  return fmt::format("#{:02x}{:02x}{:02x}{:02x}", byte(red), byte(green), byte(blue), byte(alpha));
}

std::optional<Color> parse_color(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('#')) {
    const std::string wanted = lower(text);
    for (const auto& [name, hex] : named_colors) {
      if (name == wanted) return parse_color(hex);
    }
    return std::nullopt;
  }
  text.remove_prefix(1);
  if (text.size() != 3 && text.size() != 4 && text.size() != 6 && text.size() != 8) return std::nullopt;
  const std::size_t digits = text.size() <= 4 ? 1 : 2;
  std::array<double, 4> channels{0, 0, 0, 1};
  for (std::size_t i = 0; i < text.size() / digits; ++i) {
    unsigned level = 0;
    const char* first = text.data() + i * digits;
    if (std::from_chars(first, first + digits, level, 16).ptr != first + digits) return std::nullopt;
    channels[i] = (digits == 1 ? level * 17 : level) / 255.0;
  }
  return Color{channels[0], channels[1], channels[2], channels[3]};
}

Names color_names() {
  Names names;
  for (const auto& named : named_colors) names.emplace_back(named.first);
  return names;
}

double contrast(const Color& a, const Color& b) {
  const double first = luminance(a) + 0.05;
  const double second = luminance(b) + 0.05;
  return std::max(first, second) / std::min(first, second);
}

}  // namespace deckle
