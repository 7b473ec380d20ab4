#pragma once

#include "layout/layer_view.hpp"

namespace deckle {

class Measurer;

/// Places a stack's children, with their text at the largest scale at which all fit, or else at the smallest.
Content measure_stack(const Element& stack, const Room& room, Measurer& measurer);

/// Throws if the children reach out of the stack's box. One that does not fit its own box says so itself.
void check_stack(const LayerView& view, const Content& content);

}  // namespace deckle
