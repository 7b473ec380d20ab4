#pragma once

#include "core/diagnostic.hpp"

namespace deckle {

/// Thrown for a limit after which there is no sense in looking for more problems. It is no Error, so it passes
/// every Diagnostics::attempt, up to the stage that turns it into one.
struct LimitPassed {
  Diagnostic reason;
};

}  // namespace deckle
