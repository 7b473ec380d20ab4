#pragma once

#include <functional>

#include "layout/rulebook/prose.hpp"

namespace deckle {

/// The face that `card:NAME` shows. An unknown one is an Error at `where`.
using CardPictures = std::function<const Scene&(const std::string& name, const Location& where)>;

/// Whether it is a picture that stands apart from the lines, as a card always does.
bool is_figure(const markdown::Inline& word);

/// Pictures side by side, each over its caption, in as many rows as they need. `room` is a column, or a part of one.
FlowItems set_figures(const std::vector<const markdown::Inline*>& pictures, Size room, Prose& prose,
                      const CardPictures& cards);

}  // namespace deckle
