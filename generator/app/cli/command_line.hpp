#pragma once

#include "app/cli/command.hpp"

namespace deckle {

/// Runs the program. Returns 0 when done, 1 when the input or the output is at fault, and 2 when the command line is.
int run_command_line(int argc, char* const* argv, const std::vector<Command>& commands);

}  // namespace deckle
