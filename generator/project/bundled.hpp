#pragma once

#include <filesystem>
#include <string>

#include "core/strings.hpp"

namespace deckle {

/// The folder of the decks that come with Deckle, found from where the program is. Empty if it is not there.
std::filesystem::path bundled_folder();
Names bundled_names();

/// The file that a command's DECK means: a path, a folder with one deck in it, or a bundled deck's name.
std::filesystem::path find_deck(const std::string& argument);

}  // namespace deckle
