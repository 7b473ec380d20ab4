#include "core/length.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace deckle {
namespace {

struct Unit {
  std::string_view suffix;
  double factor;
};

constexpr std::array known_units{Unit{"mm", 1}, Unit{"cm", 10}, Unit{"in", mm_per_inch}, Unit{"pt", mm_per_point},
                                 Unit{"%", 0.01}};

Unit unit_of(std::string_view text) {
  const Unit* unit = find_by(known_units, true, [&](const Unit& each) { return text.ends_with(each.suffix); });
  return unit ? *unit : Unit{"", 1};
}

}  // namespace

std::optional<Length> parse_length(std::string_view text) {
  const std::string plain = lower(trim(text));
  text = plain;
  const Unit unit = unit_of(text);
  text.remove_suffix(unit.suffix.size());
  const auto number = parse_number(trim(text));
  if (!number) return std::nullopt;
  return Length{*number * unit.factor, unit.suffix == "%"};
}

std::span<const NamedSize> card_sizes() {
  static constexpr std::array sizes{
      NamedSize{"poker", {63.5, 88.9}},    NamedSize{"standard", {63, 88}}, NamedSize{"bridge", {57.15, 88.9}},
      NamedSize{"euro", {59, 92}},         NamedSize{"mini-us", {41, 63}},  NamedSize{"mini-euro", {44, 68}},
      NamedSize{"tarot", {69.85, 120.65}}, NamedSize{"square", {70, 70}},
  };
  return sizes;
}

std::span<const NamedSize> paper_sizes() {
  static constexpr std::array sizes{
      NamedSize{"a4", {210, 297}},
      NamedSize{"letter", {215.9, 279.4}},
      NamedSize{"a4-letter", {210, 279.4}},
      NamedSize{"a3", {297, 420}},
      NamedSize{"a5", {148, 210}},
      NamedSize{"legal", {215.9, 355.6}},
      NamedSize{"tabloid", {279.4, 431.8}},
      NamedSize{"a6", {105, 148}},
      NamedSize{"half-letter", {139.7, 215.9}},
  };
  return sizes;
}

std::span<const NamedSize> face_sizes() {
  static const auto sizes = concatenated(std::vector(card_sizes().begin(), card_sizes().end()), paper_sizes());
  return sizes;
}

std::optional<Size> parse_size(std::string_view text, std::span<const NamedSize> named) {
  std::string plain = lower(trim(text));
  for (const auto& [name, size] : named) {
    if (plain == name) return size;
  }
  constexpr std::string_view times = "×";
  if (const auto at = plain.find(times); at != std::string::npos) plain.erase(at, times.size() - 1)[at] = 'x';
  const auto sides = split(plain, 'x');
  if (sides.size() != 2) return std::nullopt;
  std::string first(trim(sides[0]));
  if (unit_of(first).suffix.empty()) first += unit_of(sides[1]).suffix;
  const auto width = parse_length(first);
  const auto height = parse_length(sides[1]);
  if (!width || !height || width->is_share || height->is_share) return std::nullopt;
  return Size{width->amount, height->amount};
}

std::string size_text(Size size, std::span<const NamedSize> named) {
  const NamedSize* found = find_by(named, size, &NamedSize::size);
  return found ? std::string(found->name) : format_rounded(size.width) + "x" + format_rounded(size.height) + "mm";
}

std::string format_rounded(double number) { return format_number(std::round(number * 100) / 100); }

std::string to_string(Size size) {
  return fmt::format("{}x{} mm", format_rounded(size.width), format_rounded(size.height));
}

}  // namespace deckle
