#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/strings.hpp"

namespace deckle {

/// sRGB and opacity, each from 0 to 1.
struct Color {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  /// This colour painted on an opaque one.
  [[nodiscard]] Color over(const Color& below) const;
  /// "#rrggbbaa".
  [[nodiscard]] std::string hex() const;
  bool operator==(const Color&) const = default;
};

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{1, 1, 1};

/// `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, or one of color_names().
std::optional<Color> parse_color(std::string_view text);
Names color_names();

/// The WCAG contrast ratio of two opaque colours, from 1 to 21.
double contrast(const Color& a, const Color& b);

}  // namespace deckle
