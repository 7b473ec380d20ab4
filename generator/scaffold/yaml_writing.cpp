#include "scaffold/yaml_writing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/length.hpp"
#include "core/strings.hpp"
#include "embedded/starter_files.hpp"

namespace deckle {
namespace {

bool is_word_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
bool is_control(char c) { return (c >= 0 && c < ' ') || c == '\x7F'; }

/// A font stays large enough to read in print.
std::string scaled(std::string_view length, double scale) {
  constexpr double least_points = 6;
  const double mm = parse_length(length).value().amount * scale;
  if (!length.ends_with("pt")) return format_rounded(std::round(mm * 20) / 20);
  return format_rounded(std::max(least_points, std::round(mm / mm_per_point * 2) / 2)) + "pt";
}

}  // namespace

std::string yaml_value(std::string_view text) {
  const bool is_safe = text.starts_with('$') && text.find(": ") == std::string_view::npos &&
                       text.find(" #") == std::string_view::npos && std::ranges::none_of(text, is_control);
  return is_safe ? std::string(text) : yaml_string(text);
}

std::string lua_text(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    const bool is_special = is_control(c) || is_one_of(c, "\"\\${}");
    quoted += is_special ? fmt::format("\\{:03}", int{c}) : std::string(1, c);
  }
  return quoted + '"';
}

std::string lua_index(std::string_view name) {
  constexpr std::string_view keywords =
      "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";
  const bool is_name = !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, is_word_part);
  return is_name && !is_among(name, keywords) ? fmt::format(".{}", name) : fmt::format("[{}]", lua_text(name));
}

std::string starter_file(std::string_view name, const StarterValues& values, double scale) {
  const auto* file = std::ranges::find(embedded::starter_files, name, [](const auto& entry) { return entry.first; });
  std::string text;
  for (const std::string_view line : split(trim(file->second), '\n')) {
    std::optional<std::string> filled = "";
    const auto parts = split(line, '@');
    for (std::size_t i = 0; i < parts.size() && filled; ++i) {
      const auto part = i % 2 == 0                   ? std::string(parts[i])
                        : is_digit(parts[i].front()) ? scaled(parts[i], scale)
                                                     : values.find(parts[i])->second;
      filled = part ? std::optional(*filled + *part) : std::nullopt;
    }
    if (filled) text += *filled + '\n';
  }
  return text;
}

}  // namespace deckle
