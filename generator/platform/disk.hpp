#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

/// The system's own ways to a file. Only platform/ uses them; all else goes through Files and Output. A fault is a
/// std::system_error with a generic code, which is `device_or_resource_busy` if another program keeps the file to
/// itself.
namespace deckle {

class OpenFile {
 public:
  static OpenFile to_read(const std::filesystem::path& path);
  /// A new one. It gets the permissions of `like`, if that is a regular file.
  static OpenFile created(const std::filesystem::path& path, const std::filesystem::path& like);
  /// One that the system removes.
  static OpenFile temporary();

  OpenFile(OpenFile&& other) noexcept : handle_(std::exchange(other.handle_, closed)) {}
  ~OpenFile();

  /// These give how many bytes they moved, which may be only some. Reading gives none at the file's end.
  [[nodiscard]] std::size_t read_some(std::uint64_t offset, std::span<char> into) const;
  [[nodiscard]] std::size_t write_some(std::uint64_t offset, std::string_view bytes) const;
  /// These move all that there is.
  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t most) const;
  void write(std::uint64_t offset, std::string_view bytes) const;
  /// Waits until the bytes would outlast a power cut.
  void sync() const;
  void close();

 private:
  friend std::string name_for(std::string_view bytes);
  static constexpr std::intptr_t closed = -1;

  explicit OpenFile(std::intptr_t handle) : handle_(handle) {}

  std::intptr_t handle_;
};

/// The first `most` bytes of a regular file, or all of a shorter one.
std::string read_bytes(const std::filesystem::path& path, std::uintmax_t most, std::error_code& error);

/// See scratch_name().
std::string name_for(std::string_view bytes);

/// What a name stands for, however it is spelt. A link is a thing of its own.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileIdentity> identity_of(const std::filesystem::path& path);

/// On Windows, a junction is one too.
bool is_link(const std::filesystem::path& path);

/// Throws if the regular file there may not be replaced now.
void check_replaceable(const std::filesystem::path& path);

/// In one step. A link at `to` is replaced, and not followed.
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether this system can give a file that name.
bool can_name(const std::string& name);

/// A file that is written under a hidden name beside its target, and removed unless it takes the target's place.
class Draft {
 public:
  /// Makes missing folders.
  explicit Draft(std::filesystem::path target);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  void write(std::string_view bytes);
  void sync() const { file_->sync(); }
  void close() { file_->close(); }
  /// After close().
  void publish();

 private:
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::optional<OpenFile> file_;
  std::uint64_t size_ = 0;
};

}  // namespace deckle
