#pragma once

#include <functional>

#include "layout/rulebook/prose.hpp"

namespace deckle {

/// What a picture's address shows, if that is some cards or a template. Nothing for a picture's file.
using FigureScenes = std::function<std::vector<const Scene*>(const Setting& address)>;

inline constexpr std::string_view card_prefix = "card:";

/// Whether it is a picture that stands apart from the lines, as a card or a template always does.
bool is_figure(const markdown::Inline& word);

/// Pictures side by side, each over its caption, in as many rows as they need. `room` is a column, or a part of one.
FlowItems set_figures(const std::vector<const markdown::Inline*>& pictures, Size room, Prose& prose,
                      const FigureScenes& scenes);

}  // namespace deckle
