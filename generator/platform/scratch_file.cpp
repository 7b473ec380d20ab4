#include "platform/scratch_file.hpp"

#include <cerrno>

#include "core/diagnostic.hpp"

namespace deckle {
namespace {

Error failure() {
  return {{},
          "cannot use a temporary file: " + std::generic_category().message(errno),
          "check the free space in the system's temporary folder"};
}

}  // namespace

void ScratchFile::put(std::size_t offset, std::string_view bytes) {
  if (!file_) file_.reset(std::tmpfile());
  if (!file_ || std::fseek(file_.get(), static_cast<long>(offset), SEEK_SET) != 0 ||
      std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0) {
    throw failure();
  }
  size_ = std::max(size_, offset + bytes.size());
}

ScratchFile::Extent ScratchFile::add(std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  const Extent extent{size_, bytes.size()};
  put(size_, bytes);
  return extent;
}

void ScratchFile::write_at(std::size_t offset, std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  put(offset, bytes);
}

std::size_t ScratchFile::size() const {
  const std::scoped_lock lock(mutex_);
  return size_;
}

std::string ScratchFile::read(const Extent& extent) const {
  const std::scoped_lock lock(mutex_);
  std::string bytes(extent.size, '\0');
  if (std::fseek(file_.get(), static_cast<long>(extent.offset), SEEK_SET) != 0 ||
      std::fread(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    throw failure();
  }
  return bytes;
}

std::string ScratchFile::path() const { return "/dev/fd/" + std::to_string(fileno(file_.get())); }

}  // namespace deckle
