#pragma once

#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>

#include "core/handle.hpp"

namespace deckle {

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
  /// For a library that reads only by name. It serves once something has been added, and while this lives.
  [[nodiscard]] std::string path() const;

 private:
  /// With the mutex held.
  void put(std::size_t offset, std::string_view bytes);
  static void close(std::FILE* file) { std::fclose(file); }

  mutable std::mutex mutex_;
  Handle<std::FILE, close> file_;
  std::size_t size_ = 0;
};

}  // namespace deckle
