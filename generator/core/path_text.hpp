#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// Paths as they are written, alike on every system. Nothing here looks at the disk.
namespace deckle {

/// With `/` between its folders, which Windows takes too. So a message or a file says the same everywhere.
std::string path_text(const std::filesystem::path& path);

/// With no `.`, and no `..` after a name. The two slashes that start a Windows network path stay.
std::filesystem::path normal_path(const std::filesystem::path& path);

/// The "//server/" that a Windows network path starts with, or the like for a device. Otherwise empty.
std::string computer_of(const std::filesystem::path& path);

/// By its ending, in any case.
bool is_yaml_name(std::string_view name);

/// Whether Windows keeps this name for a device, as it does `con` and `aux.pdf`.
bool is_device_name(std::string_view name);

/// A name that every system allows for a file. One that Windows forbids gets `_` where it needs it.
std::string portable_name(std::string name);

}  // namespace deckle
