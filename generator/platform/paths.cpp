#include "platform/paths.hpp"

#include <algorithm>
#include <cstdlib>

namespace deckle {
namespace {

namespace fs = std::filesystem;

fs::path folder_named_by(const char* variable) {
  const char* folder = std::getenv(variable);
  return folder && fs::path(folder).is_absolute() ? folder : "";
}

fs::path user_folder(const char* variable, const char* under_home) {
  if (const fs::path named = folder_named_by(variable); !named.empty()) return named / "deckle";
  const fs::path home = home_folder();
  return home.empty() ? home : home / under_home / "deckle";
}

}  // namespace

fs::path absolute_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path.empty() ? "." : path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  // Not normalised first: after a link, `..` leads to the folder above its target.
  const fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path), error);
  return absolute_path(error ? path : real);
}

fs::path real_place(const fs::path& path) { return real_path(path.parent_path()) / path.filename(); }

fs::path shortest_path(const fs::path& path) {
  const fs::path here = absolute_path(".");
  const fs::path whole = absolute_path(path);
  return is_within(whole, here) ? whole.lexically_relative(here) : whole;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path home_folder() { return folder_named_by("HOME"); }
fs::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
fs::path settings_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace deckle
