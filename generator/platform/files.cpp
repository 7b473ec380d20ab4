#include "platform/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

void close_file(std::FILE* file) { std::fclose(file); }

std::string hint_for_missing(const fs::path& path) {
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  std::error_code error;
  Names neighbours;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    neighbours.push_back(entry->path().filename().string());
  }
  if (error) {
    return fmt::format("there is no folder {}; a path starts from the file that it is written in",
                       quote(folder.string()));
  }
  std::sort(neighbours.begin(), neighbours.end());
  return suggest_or(path.filename().string(), neighbours,
                    "check the name; a path starts from the file that it is written in");
}

/// The part of `path`, the file or a folder above it, that is a link to nothing.
std::optional<fs::path> dangling_link(fs::path path) {
  std::error_code error;
  for (; path.has_relative_path() && !fs::exists(path, error); path = path.parent_path()) {
    if (fs::is_symlink(path, error)) return path;
  }
  return std::nullopt;
}

}  // namespace

FileStamp FileStamp::of(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
#if defined(__APPLE__)
  const timespec time = status.st_mtimespec;
#else
  const timespec time = status.st_mtim;
#endif
  const auto written =
      std::chrono::sys_seconds(std::chrono::seconds(time.tv_sec)) + std::chrono::nanoseconds(time.tv_nsec);
  return {status.st_ino, status.st_size, std::chrono::file_clock::from_sys(written), status.st_ctime};
}

bool has_changed(const FileStamps& stamps) {
  return std::ranges::any_of(stamps, [](const auto& file) { return FileStamp::of(file.first) != file.second; });
}

std::string Files::read(const fs::path& path, std::string_view what, std::size_t limit, const Location& asked_at) {
  note(path);
  const auto failure = [&](const std::string& reason, std::string hint) {
    return Error(asked_at, fmt::format("cannot read {} {}: {}", what, quote(path.string()), reason), std::move(hint));
  };
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) {
    const auto link = dangling_link(path);
    if (!link) throw failure("no such file", hint_for_missing(path));
    throw failure(fmt::format("{} is a dangling link to {}", *link == path ? "it" : quote(link->string()),
                              quote(fs::read_symlink(*link, error).string())),
                  "put back what it points to, or make the link again");
  }
  if (error) throw failure(error.message(), "check the path and its permissions");
  // A pipe or a device might never end.
  if (!fs::is_regular_file(status)) throw failure("it is not a regular file", "name a file, not a folder or a device");
  const std::uintmax_t size = fs::file_size(path, error);
  if (size > limit) {
    throw failure(fmt::format("it is over the limit of {} MB", limit / limits::megabyte),
                  "split the file, or make it smaller");
  }
  const Handle<std::FILE, close_file> file(std::fopen(path.c_str(), "rb"));
  std::string bytes(size, '\0');
  if (file) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (!file || std::ferror(file.get()) != 0) {
    throw failure(std::generic_category().message(errno), "check its permissions");
  }
  return bytes;
}

void Files::note(const fs::path& path) {
  const std::scoped_lock lock(mutex_);
  if (!stamps_.contains(path)) stamps_.emplace(path, FileStamp::of(path));
}

FileStamps Files::stamps() const {
  const std::scoped_lock lock(mutex_);
  return stamps_;
}

}  // namespace deckle
