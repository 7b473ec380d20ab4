#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace deckle {

inline constexpr double mm_per_inch = 25.4;
inline constexpr double mm_per_point = mm_per_inch / 72;

/// A length as it was written: millimetres, or a share of something not yet known.
struct Length {
  double amount = 0;
  bool is_share = false;

  /// In millimetres, where 100% is `whole`.
  [[nodiscard]] double resolve(double whole) const { return is_share ? amount * whole : amount; }
};

/// `12`, `12mm`, `1.2cm`, `0.5in`, `9pt` or `50%`.
std::optional<Length> parse_length(std::string_view text);

struct NamedSize {
  std::string_view name;
  Size size;
};

std::span<const NamedSize> card_sizes();
std::span<const NamedSize> paper_sizes();
/// Both of those: what a card, a mat or a page may be.
std::span<const NamedSize> face_sizes();

/// Its name among `named`, or else as parse_size() reads it.
std::string size_text(Size size, std::span<const NamedSize> named);

/// One of `named`, in any case, or `48x48mm`, `2.5x3.5in`, `2in x 50mm`.
std::optional<Size> parse_size(std::string_view text, std::span<const NamedSize> named);

/// To two decimals, without trailing zeros.
std::string format_rounded(double number);
/// "63.5x88.9 mm".
std::string to_string(Size size);

}  // namespace deckle
