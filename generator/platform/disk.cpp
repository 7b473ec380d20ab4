#include "platform/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "core/handle.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

void close_file(std::FILE* file) { std::fclose(file); }

void check_call(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

}  // namespace

std::string read_bytes(const fs::path& path, std::uintmax_t most, std::error_code& error) {
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return {};
  const Handle<std::FILE, close_file> file(std::fopen(path.c_str(), "rb"));
  std::string bytes(file ? std::min(size, most) : 0, '\0');
  if (file) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (!file || std::ferror(file.get()) != 0) error.assign(errno, std::generic_category());
  return bytes;
}

Draft::Draft(fs::path target) : target_(std::move(target)) {
  static std::atomic<std::size_t> made = 0;
  if (target_.has_parent_path()) fs::create_directories(target_.parent_path());
  temporary_ = target_.parent_path() / fmt::format(".deckle-{}-{}.tmp", ::getpid(), made++);
  descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  check_call(descriptor_ >= 0);
  std::error_code absent;
  if (const fs::file_status previous = fs::symlink_status(target_, absent); fs::is_regular_file(previous)) {
    ::fchmod(descriptor_, static_cast<mode_t>(previous.permissions()));
  }
}

Draft::~Draft() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void Draft::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    check_call(written >= 0 || errno == EINTR);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void Draft::sync() const { check_call(::fsync(descriptor_) == 0 || errno == EINVAL); }

void Draft::close() { check_call(::close(std::exchange(descriptor_, -1)) == 0); }

void Draft::publish() {
  fs::rename(temporary_, target_);
  temporary_.clear();
}

}  // namespace deckle
