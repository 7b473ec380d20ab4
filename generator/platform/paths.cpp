#include "platform/paths.hpp"

#include <glib.h>

#include <algorithm>
#include <cstdlib>

#include "platform/places.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// Empty unless the variable names a folder from the top of the disk.
fs::path folder_at(const UserPlace& place) {
  const char* value = std::getenv(place.variable);
  const fs::path folder = value ? value : "";
  return folder.has_root_directory() ? absolute_path(folder / place.under) : "";
}

fs::path user_folder(const char* variable, const UserPlace& usual) {
  const fs::path named = folder_at({variable, "deckle"});
  return named.empty() ? folder_at(usual) : named;
}

}  // namespace

fs::path absolute_path(const fs::path& path) {
  const fs::path whole = normal_path(from_top(path.empty() ? "." : path));
  return whole.has_filename() ? whole : whole.parent_path();
}

fs::path real_path(const fs::path& path) {
  // Not normalised first: after a link, `..` leads to the folder above its target.
  return absolute_path(without_links(from_top(path.empty() ? "." : path)));
}

fs::path real_place(const fs::path& path) { return real_path(path.parent_path()) / path.filename(); }

fs::path shortest_path(const fs::path& path) {
  const fs::path here = absolute_path(".");
  const fs::path whole = absolute_path(path);
  return is_within(whole, here) ? whole.lexically_relative(here) : whole;
}

fs::path way_between(const fs::path& folder, const fs::path& path) {
  const fs::path way = path.lexically_relative(folder);
  return way.empty() || computer_of(path) != computer_of(folder) ? path : way;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path home_folder() { return folder_at(home_place); }
fs::path documents_folder() {
  const char* named = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
  return named ? fs::path(named) : home_folder() / "Documents";
}
fs::path cache_folder() { return user_folder("XDG_CACHE_HOME", cache_place); }
fs::path settings_folder() { return user_folder("XDG_CONFIG_HOME", settings_place); }

}  // namespace deckle
