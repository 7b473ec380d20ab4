#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <map>
#include <mutex>

#include "core/hash.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// Gives the result of a system call, unless it failed. One that a signal interrupted is made again.
template <typename Call>
auto checked(const Call& call) {
  for (;;) {
    if (const auto result = call(); result >= 0) return result;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
}

}  // namespace

OpenFile OpenFile::to_read(const fs::path& path) {
  return OpenFile(checked([&] { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC); }));
}

OpenFile OpenFile::created(const fs::path& path, const fs::path& like) {
  const int file = checked([&] { return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); });
  std::error_code absent;
  if (const fs::file_status previous = fs::symlink_status(like, absent); fs::is_regular_file(previous)) {
    ::fchmod(file, static_cast<mode_t>(previous.permissions()));
  }
  return OpenFile(file);
}

OpenFile OpenFile::temporary() {
  return OpenFile(checked([] {
    std::FILE* stream = std::tmpfile();
    const int file = stream ? ::dup(::fileno(stream)) : -1;
    if (stream) std::fclose(stream);
    return file;
  }));
}

OpenFile::~OpenFile() {
  if (handle_ != closed) ::close(static_cast<int>(handle_));
}

std::size_t OpenFile::read_some(std::uint64_t offset, std::span<char> into) const {
  return static_cast<std::size_t>(checked(
      [&] { return ::pread(static_cast<int>(handle_), into.data(), into.size(), static_cast<off_t>(offset)); }));
}

std::size_t OpenFile::write_some(std::uint64_t offset, std::string_view bytes) const {
  return static_cast<std::size_t>(checked(
      [&] { return ::pwrite(static_cast<int>(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset)); }));
}

void OpenFile::sync() const {
  // Some file systems cannot do it.
  checked([&] { return ::fsync(static_cast<int>(handle_)) == 0 || errno == EINVAL ? 0 : -1; });
}

void OpenFile::close() {
  checked([&] { return ::close(static_cast<int>(std::exchange(handle_, closed))); });
}

std::string name_for(std::string_view bytes) {
  static std::mutex mutex;
  static std::map<std::uint64_t, OpenFile> files;
  const std::scoped_lock lock(mutex);
  const std::uint64_t key = Hash().add(bytes).value();
  if (!files.contains(key)) {
    OpenFile file = OpenFile::temporary();
    file.write(0, bytes);
    files.emplace(key, std::move(file));
  }
  return "/dev/fd/" + std::to_string(files.at(key).handle_);
}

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
  return {status.st_ino, status.st_size, written, status.st_ctime};
}

std::optional<FileIdentity> identity_of(const fs::path& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

bool is_link(const fs::path& path) {
  std::error_code absent;
  return fs::is_symlink(path, absent);
}

void check_replaceable(const fs::path& path) {
  checked([&] { return ::access(path.c_str(), W_OK); });
}

void rename_over(const fs::path& from, const fs::path& to) { fs::rename(from, to); }

bool can_name(const std::string& /*name*/) { return true; }

}  // namespace deckle
