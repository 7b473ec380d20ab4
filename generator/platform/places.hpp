#pragma once

#include <filesystem>

/// What paths.hpp asks of the system.
namespace deckle {

/// From the top of the disk.
std::filesystem::path from_top(const std::filesystem::path& path);

/// Takes a path from the top, and resolves the links in as much of it as exists.
std::filesystem::path without_links(const std::filesystem::path& path);

/// Where the system keeps a folder of the user's: under the one that an environment variable names.
struct UserPlace {
  const char* variable;
  const char* under;
};

extern const UserPlace home_place;
extern const UserPlace cache_place;
extern const UserPlace settings_place;

}  // namespace deckle
