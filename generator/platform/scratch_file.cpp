#include "platform/scratch_file.hpp"

#include "core/diagnostic.hpp"
#include "platform/disk.hpp"

namespace deckle {
namespace {

template <typename Action>
auto with_temporary_file(const Action& action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw Error({}, "cannot use a temporary file: " + error.code().message(),
                "check the free space in the system's temporary folder");
  }
}

}  // namespace

void ScratchFile::put(std::size_t offset, std::string_view bytes) {
  with_temporary_file([&] {
    if (!file_) file_ = std::make_shared<const OpenFile>(OpenFile::temporary());
    file_->write(offset, bytes);
  });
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
  return with_temporary_file([&] { return file_->read(extent.offset, extent.size); });
}

std::string scratch_name(std::string_view bytes) {
  return with_temporary_file([&] { return name_for(bytes); });
}

}  // namespace deckle
