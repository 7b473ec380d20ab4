#pragma once

#include "app/command.hpp"
#include "playtest/plan.hpp"

namespace deckle {

/// The flags of the commands that play games.
Options playtest_options();
Trial read_trial(const Arguments& arguments);

}  // namespace deckle
