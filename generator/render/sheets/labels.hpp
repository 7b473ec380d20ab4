#pragma once

#include "text/typesetter.hpp"

namespace deckle {

/// One line of plain text around the cards, vertically centred in `box`. Text too long for it loses its middle.
Item make_label(Typesetter& typesetter, const std::string& text, const Box& box, double points,
                TextAlign align = TextAlign::left, const Color& color = black);

/// Plain text that wraps, from the top of `box`, whose height is then set to that of the text.
Item make_paragraph(Typesetter& typesetter, std::vector<Span> spans, Box& box, double points, const Color& color,
                    TextAlign align);

/// One line of plain text, whole, as large as fits in the middle of `box`.
Item make_title(Typesetter& typesetter, const std::string& text, const Box& box, const Color& color);

/// A hairline, such as a crop mark.
Item make_hairline(Path path, std::vector<double> dashes = {});

}  // namespace deckle
