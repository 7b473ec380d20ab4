#pragma once

#include "app/cli/command.hpp"
#include "playtest/plan.hpp"

namespace deckle {

/// The flags of the commands that play games.
Options playtest_options();
PlaytestOptions read_playtest_options(const Arguments& arguments);

}  // namespace deckle
