#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// A list of lengths or angles. Empty if any is not understood.
std::vector<double> svg_numbers(std::string_view text);
/// In user units. Nothing for a length that depends on a font, or is not one.
std::optional<double> svg_length(std::string_view text, double hundred_percent);
std::optional<Box> view_box_of(const SvgNode& node);
/// What an element's percentages are shares of.
Size viewport_around(const SvgNode& node);
/// Its x, y, width and height. The last two default to all of `viewport`.
std::optional<Box> frame_of(const SvgNode& node, Size viewport);
/// Puts `content` in `frame`, as the element's preserveAspectRatio says.
Transform fitted(const SvgNode& node, const Box& content, const Box& frame);
/// From an attribute or from CSS. Nothing if it is not understood.
std::optional<Transform> parse_transform(std::string_view text);
/// From the units of an element's content to those of its parent's: its transform, and an `svg`'s viewport.
std::optional<Transform> inner_transform(const SvgNode& node, Size viewport);

}  // namespace deckle
