#include <glib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>

#include "core/path_text.hpp"
#include "platform/child.hpp"

namespace deckle {

std::optional<ChildResult> run_child(const std::string& program, const Names& arguments, std::size_t most_bytes) {
  const char* path = g_getenv("PATH");
  const auto files = mapped(split(path ? path : "/usr/bin:/bin", ':'),
                            [&](std::string_view folder) { return std::filesystem::path(folder) / program; });
  const auto* file =
      find_by(files, true, [](const auto& each) { return each.is_absolute() && ::access(each.c_str(), X_OK) == 0; });
  if (!file) return std::nullopt;
  Names words = concatenated(Names{path_text(*file)}, arguments);
  std::vector<char*> command = mapped(words, [](std::string& word) { return word.data(); });
  command.push_back(nullptr);
  GPid child = 0;
  int pipe = -1;
  const auto flags = static_cast<GSpawnFlags>(G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL);
  if (g_spawn_async_with_pipes(nullptr, command.data(), nullptr, flags, nullptr, nullptr, &child, nullptr, &pipe,
                               nullptr, nullptr) == 0)
    return std::nullopt;

  ChildResult result;
  std::array<char, 65536> piece{};
  while (result.output.size() <= most_bytes) {
    const ssize_t size = ::read(pipe, piece.data(), piece.size());
    if (size == 0 || (size < 0 && errno != EINTR)) break;
    if (size > 0) result.output.append(piece.data(), static_cast<std::size_t>(size));
  }
  const bool is_whole = result.output.size() <= most_bytes;
  if (!is_whole) ::kill(child, SIGKILL);
  ::close(pipe);
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (is_whole && WIFEXITED(status)) result.status = WEXITSTATUS(status);
  return result;
}

}  // namespace deckle
