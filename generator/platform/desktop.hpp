#pragma once

#include <filesystem>
#include <string>

namespace deckle {

/// Shows an address in the user's browser, and lets no other user of the machine see it. False if that could not be
/// started.
bool open_in_browser(const std::string& address);

/// Whether the program was started by a double click, or by a file that was dropped on it, and so in a window of its
/// own.
bool was_started_by_pointing();

}  // namespace deckle
