#pragma once

#include <atomic>
#include <filesystem>
#include <optional>

#include "core/hash.hpp"

namespace deckle {

/// Results that are slow to make, kept in the user's cache folder. It never fails: what is damaged, gone or cannot be
/// written is merely not found. Thread-safe, and runs may share it.
class DiskCache {
 public:
  DiskCache();
  /// Removes what was used longest ago, until the folder is within its limit.
  ~DiskCache();

  /// What was stored by another build of the program, or of its libraries, is never found.
  [[nodiscard]] std::optional<std::string> find(const Hash& key) const;
  void store(const Hash& key, std::string_view bytes);

 private:
  [[nodiscard]] std::filesystem::path file_of(Hash key) const;

  std::filesystem::path folder_;
  std::uint64_t code_;
  std::atomic<std::uintmax_t> stored_bytes_ = 0;
};

}  // namespace deckle
