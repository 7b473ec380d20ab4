#pragma once

#include "app/cli/command.hpp"

namespace deckle {

Option watch_option();

/// Runs `job` once; or, with --watch, again whenever a file that it read is saved, until the user interrupts.
void run_or_watch(const Arguments& arguments, void (*job)(const Arguments&, Files&));

}  // namespace deckle
