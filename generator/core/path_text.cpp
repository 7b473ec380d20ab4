#include "core/path_text.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace deckle {

namespace fs = std::filesystem;

std::string path_text(const fs::path& path) {
  std::string text = path.string();
  std::ranges::replace(text, static_cast<char>(fs::path::preferred_separator), '/');
  return text;
}

fs::path normal_path(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  // MinGW's library leaves one slash of the two.
  return computer_of(path).starts_with("//") && computer_of(normal).empty() ? fs::path("/") += normal : normal;
}

std::string computer_of(const fs::path& path) {
  if (fs::path::preferred_separator == '/') return "";
  const std::string text = path_text(path) + '/';
  return text.starts_with("//") || text.starts_with("/?") ? text.substr(0, text.find('/', 2) + 1) : "";
}

bool is_yaml_name(std::string_view name) { return lower(name).ends_with(".yaml") || lower(name).ends_with(".yml"); }

bool is_device_name(std::string_view name) {
  const std::string stem = lower(trim(name.substr(0, name.find('.'))));
  const bool is_port = stem.starts_with("com") || stem.starts_with("lpt");
  return is_port ? is_among(stem.substr(3), "0 1 2 3 4 5 6 7 8 9 ¹ ² ³")
                 : is_among(stem, "con prn aux nul conin$ conout$");
}

std::string portable_name(std::string name) {
  const auto is_forbidden = [](char c) { return static_cast<unsigned char>(c) < ' ' || is_one_of(c, "<>:\"/\\|?*"); };
  std::ranges::replace_if(name, is_forbidden, '_');
  if (is_device_name(name)) name.insert(std::min(name.find('.'), name.size()), "_");
  if (name.ends_with('.') || name.ends_with(' ')) name += '_';
  return name;
}

}  // namespace deckle
