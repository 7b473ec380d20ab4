#pragma once

#include <filesystem>
#include <vector>

#include "core/path_text.hpp"

/// What a path means on this machine. Nothing here opens a file.
namespace deckle {

using Paths = std::vector<std::filesystem::path>;

/// From the top of the disk, with no `.` or `..` and no slash at its end. Links stay as they are.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Likewise, with every link resolved. It need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

/// Where the name itself is: the links among its folders are resolved, but it may still be one.
std::filesystem::path real_place(const std::filesystem::path& path);

/// For messages: from the working folder, if it lies under that.
std::filesystem::path shortest_path(const std::filesystem::path& path);

/// How to name `path` from `folder`. Both are absolute, and so is the result if they are on different drives.
std::filesystem::path way_between(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Whether `path` is `folder` or lies under it. Both are absolute.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The user's home, and Deckle's folders for that user's cache and settings. Each is empty if the user has none.
std::filesystem::path home_folder();
std::filesystem::path cache_folder();
std::filesystem::path settings_folder();
/// The user's own folder for documents.
std::filesystem::path documents_folder();

}  // namespace deckle
