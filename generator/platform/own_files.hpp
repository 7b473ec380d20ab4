#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// Deckle's own parts. Each lies beside the program, as in an archive and before it is installed, or else where an
/// installation puts it. So either can be moved.
namespace deckle {

/// A folder such as `decks`, by its real path. It need not exist.
std::filesystem::path own_folder(const std::string& name);

/// The folder of the fonts that an archive carries, with their fonts.conf. An installation has none.
std::optional<std::filesystem::path> carried_fonts();

/// Loads the module deckle-NAME, and gives the address of its symbol deckle_NAME. `what` goes into the error.
const void* own_module(const std::string& name, const std::string& what);

}  // namespace deckle
