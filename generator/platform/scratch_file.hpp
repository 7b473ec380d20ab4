#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace deckle {

class OpenFile;

/// Holds what would crowd the memory, in a file that the system removes. Thread-safe.
class ScratchFile {
 public:
  struct Extent {
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  Extent add(std::string_view bytes);
  /// Over what is there, and on past its end.
  void write_at(std::size_t offset, std::string_view bytes);
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::string read(const Extent& extent) const;

 private:
  /// With the mutex held.
  void put(std::size_t offset, std::string_view bytes);

  mutable std::mutex mutex_;
  std::shared_ptr<const OpenFile> file_;
  std::size_t size_ = 0;
};

/// The name of a temporary file with these bytes, for a library that reads only by name. It serves until the program
/// ends.
std::string scratch_name(std::string_view bytes);

}  // namespace deckle
