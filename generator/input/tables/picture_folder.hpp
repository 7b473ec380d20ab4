#pragma once

#include "input/tables/record.hpp"
#include "platform/files.hpp"

namespace deckle {

/// Whether it ends as the name of a picture that Deckle draws.
bool is_picture_name(const std::filesystem::path& file);

/// Those in the folder itself that are not hidden, in the order of a file manager: 2 comes before 10.
Paths pictures_in(const std::filesystem::path& folder, const Files& files);

/// A row for each picture that is no back, with its `name`, `picture` and `back_picture`. Those paths start with
/// `written`, which is how the deck names the folder.
Table read_picture_folder(const Located<std::filesystem::path>& folder, const std::filesystem::path& written,
                          Files& files, Diagnostics& notes);

}  // namespace deckle
