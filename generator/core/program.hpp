#pragma once

#include <filesystem>

namespace deckle {

/// Where the running program lies, and from where it finds its other parts. Always absolute, since the working folder
/// may be a stranger's.
std::filesystem::path program_folder();

}  // namespace deckle
