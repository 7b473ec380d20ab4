#pragma once

#include <bitset>
#include <optional>

#include "core/strings.hpp"

namespace deckle {

/// What preflight may warn of, and then what may be in doubt in a deck's files. `allow` silences these by name.
enum class Warning {
  small_text,
  safe_zone,
  low_contrast,
  covered_text,
  font_axis,
  no_bleed,
  low_resolution,
  solid_tint,
  damaged_image,
  svg_undrawn,
  svg_empty,
  untranslated,
  color_shift,
  zero_is_true,
  thousands,
  hidden_row,
  units_row,
  unused_row,
  encoding,
  yaml_comment,
  formula_error,
  same_heading
};
inline constexpr std::array<std::string_view, 22> warning_names{
    "small-text",     "safe-zone",    "low-contrast",  "covered-text", "font-axis", "no-bleed",
    "low-resolution", "solid-tint",   "damaged-image", "svg-undrawn",  "svg-empty", "untranslated",
    "color-shift",    "zero-is-true", "thousands",     "hidden-row",   "units-row", "unused-row",
    "encoding",       "yaml-comment", "formula-error", "same-heading"};

class Warnings {
 public:
  void add(Warning warning) { bits_.set(static_cast<std::size_t>(warning)); }
  void add(Warnings more) { bits_ |= more.bits_; }
  /// False for a problem with no name.
  [[nodiscard]] bool has(std::optional<Warning> warning) const {
    return warning && bits_.test(static_cast<std::size_t>(*warning));
  }

 private:
  std::bitset<warning_names.size()> bits_;
};

}  // namespace deckle
