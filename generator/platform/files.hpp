#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "core/hint.hpp"
#include "core/source.hpp"
#include "platform/paths.hpp"

namespace deckle {

class Error;

/// Tells one version of a file from the next without reading it. All zero for a file that is not there.
struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t size = 0;
  std::chrono::sys_time<std::chrono::nanoseconds> written{};
  /// It moves when permissions change, and on POSIX systems when a tool sets the time of writing back.
  std::int64_t changed = 0;

  static FileStamp of(const std::filesystem::path& path);
  bool operator==(const FileStamp&) const = default;
};

using FileStamps = std::map<std::filesystem::path, FileStamp>;

bool has_changed(const FileStamps& stamps);

/// The one way to read the disk. It keeps a deck to the files that it may read, and remembers each, so that they can be
/// watched and are not written over. Only a front end makes one; a copy goes its own way from there. Thread-safe.
class Files {
 public:
  Files() = default;
  Files(const Files& other);

  /// From now on reads only what this deck may; see platform/trust.hpp. `trust_flags` ends the command that a refusal
  /// advises.
  void confine_to(const std::filesystem::path& deck, const Hint& trust_flags = {});
  /// Lets the deck read a file or folder as if it were trusted with it, as when its user has just named it.
  void allow(const std::filesystem::path& place);
  /// Reads whatever is asked for, to find out what a deck wants.
  void allow_all();
  /// Makes the file seem to hold these bytes, whatever is on the disk.
  void lay_over(const std::filesystem::path& path, std::string bytes);

  /// The bytes of a regular file of at most `limit` bytes. `what` ("the template") and `asked_at` go into errors.
  std::string read(const std::filesystem::path& path, std::string_view what, std::size_t limit,
                   const Location& asked_at);
  /// Throws unless the deck may know what is in the folder. It is noted, so that the coming and going of its files is
  /// seen.
  void check_folder(const std::filesystem::path& folder, const Location& asked_at);
  /// Records a file that matters although it is not read here.
  FileStamp note(const std::filesystem::path& path);
  /// Whether there is anything of that name. It is noted, so that its coming and going is seen.
  bool exists(const std::filesystem::path& path) { return note(path) != FileStamp(); }

  /// These look around, and note nothing.
  [[nodiscard]] bool is_file(const std::filesystem::path& path) const;
  [[nodiscard]] bool is_folder(const std::filesystem::path& path) const;
  [[nodiscard]] bool is_link(const std::filesystem::path& path) const;
  /// What is in a folder, sorted. Nothing if it is none.
  [[nodiscard]] Paths list(const std::filesystem::path& folder) const;

  /// The path as the disk spells it, if that differs only in capitals. The folders that it shares with `known` are
  /// taken as they are.
  [[nodiscard]] std::optional<std::filesystem::path> respelt(const std::filesystem::path& path,
                                                             const std::filesystem::path& known) const;

  /// Every file asked for, found or not, as it was just before it was first read.
  [[nodiscard]] FileStamps stamps() const;
  /// Whether each of an earlier run's files is still as it was, and may still be read. All are noted.
  bool still_has(const FileStamps& earlier);
  /// The real paths of the files that were asked for, are there, and are not the deck's to read unless it is trusted.
  [[nodiscard]] Paths outside_root() const;

 private:
  /// All that decides what a path gives.
  struct View {
    /// Empty until it is confined.
    std::filesystem::path deck;
    std::filesystem::path root;
    Hint trust_flags;
    Paths allowed;
    bool allows_all = false;
    std::map<std::filesystem::path, std::shared_ptr<const std::string>> laid_over;
  };

  [[nodiscard]] std::shared_ptr<const std::string> in_memory(const std::filesystem::path& path) const;
  [[nodiscard]] FileStamp stamp_of(const std::filesystem::path& path) const;
  /// With the mutex held.
  [[nodiscard]] bool needs_trust(const std::filesystem::path& real) const;
  bool may_read(const std::filesystem::path& path);
  [[nodiscard]] Error untrusted(const std::filesystem::path& path, std::string_view what,
                                const Location& asked_at) const;
  [[nodiscard]] std::optional<std::filesystem::path> misspelt_by_deck(const std::filesystem::path& path) const;
  /// What the folder holds under that name, in whatever capitals.
  [[nodiscard]] std::optional<std::filesystem::path> stored_name(const std::filesystem::path& folder,
                                                                 const std::filesystem::path& name) const;
  [[nodiscard]] std::string hint_for_missing(const std::filesystem::path& path) const;

  mutable std::mutex mutex_;
  View view_;
  FileStamps stamps_;
  /// So that a folder of many pictures is listed once.
  mutable std::map<std::filesystem::path, std::set<std::filesystem::path>> names_in_;
};

}  // namespace deckle
