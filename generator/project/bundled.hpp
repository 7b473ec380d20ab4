#pragma once

#include "core/strings.hpp"
#include "platform/files.hpp"

namespace deckle {

/// The folder of the decks that come with Deckle, found from where the program is.
std::filesystem::path bundled_folder();
/// That folder and those of their templates and art, by their real paths.
Paths bundled_parts();
Names bundled_names(const Files& files);

/// The file that a command's DECK means: a path, a folder with one deck in it, or a bundled deck's name.
std::filesystem::path find_deck(const std::string& argument, const Files& files);

}  // namespace deckle
