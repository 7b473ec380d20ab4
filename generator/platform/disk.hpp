#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

/// The system's own ways to a file. Only platform/ uses them; all else goes through Files and Output.
namespace deckle {

/// The first `most` bytes of a regular file, or all of a shorter one.
std::string read_bytes(const std::filesystem::path& path, std::uintmax_t most, std::error_code& error);

/// A file that is written under a hidden name beside its target, and removed unless it takes the target's place.
/// Every fault is a std::system_error.
class Draft {
 public:
  /// Makes missing folders. It gets the permissions of a regular file that it is to replace.
  explicit Draft(std::filesystem::path target);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  void write(std::string_view bytes) const;
  /// Waits until the bytes would outlast a power cut.
  void sync() const;
  void close();
  /// After close(). A link that has the target's name is replaced, and not followed.
  void publish();

 private:
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  int descriptor_ = -1;
};

}  // namespace deckle
