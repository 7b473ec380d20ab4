#include <glib.h>

#include <array>

#include "core/diagnostic.hpp"
#include "platform/desktop.hpp"
#include "platform/output.hpp"

namespace deckle {

bool open_in_browser(const std::string& address) {
  // Every user can read a command's arguments, so the browser gets a private file that leads on to the address.
  const std::filesystem::path folder = cache_folder() / "studio";

  std::string file = path_text(folder / "open.html");
  const std::string page =
      R"(<!doctype html><title>Deckle</title><meta http-equiv="refresh" content="0; url=)" + address + "\">\n";
  const auto write_page = [&] {
    Output::keep_private(folder);
    write_file({file}, page);
  };
  if (cache_folder().empty() || !Diagnostics().attempt(write_page)) return false;
#if defined(__APPLE__)
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::array<char*, 3> command{opener.data(), file.data(), nullptr};
  const auto flags =
      static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL);
  return g_spawn_async(nullptr, command.data(), nullptr, flags, nullptr, nullptr, nullptr, nullptr) != 0;
}

bool was_started_by_pointing() { return false; }

}  // namespace deckle
