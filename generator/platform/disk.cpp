#include "platform/disk.hpp"

#include <fmt/format.h>

#include <atomic>

#include "platform/program.hpp"

namespace deckle {

namespace fs = std::filesystem;

std::string OpenFile::read(std::uint64_t offset, std::size_t most) const {
  std::string bytes(most, '\0');
  std::size_t done = 0;
  while (done < most) {
    const std::size_t count = read_some(offset + done, std::span(bytes).subspan(done));
    if (count == 0) break;
    done += count;
  }
  bytes.resize(done);
  return bytes;
}

void OpenFile::write(std::uint64_t offset, std::string_view bytes) const {
  for (std::size_t done = 0; done < bytes.size();) done += write_some(offset + done, bytes.substr(done));
}

std::string read_bytes(const fs::path& path, std::uintmax_t most, std::error_code& error) {
  const std::uintmax_t size = fs::file_size(path, error);
  try {
    return error ? "" : OpenFile::to_read(path).read(0, std::min(size, most));
  } catch (const std::system_error& failure) {
    error = failure.code();
    return "";
  }
}

Draft::Draft(fs::path target) : target_(std::move(target)) {
  static std::atomic<std::size_t> made = 0;
  if (target_.has_parent_path()) fs::create_directories(target_.parent_path());
  temporary_ = target_.parent_path() / fmt::format(".deckle-{}-{}.tmp", process_number(), made++);
  file_.emplace(OpenFile::created(temporary_, target_));
}

Draft::~Draft() {
  file_.reset();
  std::error_code absent;
  if (!temporary_.empty()) fs::remove(temporary_, absent);
}

void Draft::write(std::string_view bytes) { file_->write(std::exchange(size_, size_ + bytes.size()), bytes); }

void Draft::publish() {
  rename_over(temporary_, target_);
  temporary_.clear();
}

}  // namespace deckle
