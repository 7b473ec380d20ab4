#pragma once

#include <string>
#include <string_view>

/// What must be known of an SVG's text before librsvg gets it.
namespace deckle::svg_source {

std::string without_comments(std::string_view text);

/// The same for files that differ only in indentation and line ends.
std::string with_single_spaces(std::string_view text);

/// Throws for a link to another file or a bad embedded picture, which librsvg would leave out without a word, and for
/// elements that multiply past the limit, which it would take minutes over.
void check_references(std::string_view text);

}  // namespace deckle::svg_source
