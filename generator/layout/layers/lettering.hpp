#pragma once

#include "layout/element.hpp"

/// What the deck's styles come to in one text layer.
namespace deckle {

inline constexpr double default_font_size = 9 * mm_per_point;

/// The size of a text layer's letters. A percentage in a style is of the size around it, and one on the layer is of
/// `height`.
double font_size(const Element& element, std::optional<double> height);

double read_font_size(const Setting& setting, std::optional<double> whole);
/// In the ems of a text of this size.
double read_letter_spacing(const Setting& spacing, double size);

/// The layer's text, with its markup read. The spans have their styles by name.
std::vector<Span> read_spans(const Element& element);

/// Fills in each span's lettering, for a text of this size.
void apply_styles(const Element& element, double size, std::vector<Span>& spans);

/// The innermost of a span's styles that has this key.
const Style* style_with(const Element& element, const Span& span, std::string_view key);

}  // namespace deckle
