#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/strings.hpp"

namespace deckle {

/// The ways in which some letters may differ. All after the first two are written as the styles of their names.
enum class Effect { bold, italic, underline, strike, superscript, subscript };
inline constexpr std::array<std::string_view, 6> effect_names{"bold",   "italic",      "underline",
                                                              "strike", "superscript", "subscript"};

/// A bit for each Effect.
using Effects = unsigned;

constexpr Effects bit_of(Effect effect) { return 1U << static_cast<unsigned>(effect); }

struct FontStyle {
  Effects on = 0;
  /// The others are inherited.
  Effects stated = 0;

  void set(Effect effect, bool is_on) { *this = FontStyle{is_on ? bit_of(effect) : 0, bit_of(effect)}.over(*this); }
  [[nodiscard]] FontStyle over(const FontStyle& base) const { return {on | (base.on & ~stated), stated | base.stated}; }
  bool operator==(const FontStyle&) const = default;
};

struct TextRun {
  std::string text;
  FontStyle style{};
};

using RichText = std::vector<TextRun>;

/// The effects that some words of `text` have, and those that all have.
std::pair<Effects, Effects> effects_in(const RichText& text);

/// The text with its `kept` effects as markup, or nothing if it has none of them. Stars, braces and backslashes
/// in it stay text, but for the braces around one of `icons`.
std::optional<std::string> to_markup(const RichText& text, Effects kept, const Names& icons);

/// Without the styles that to_markup() writes, so that a card's id does not depend on them.
std::string without_effects(std::string markup);

}  // namespace deckle
