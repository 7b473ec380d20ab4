#include "platform/disk_cache.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/lists.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_bytes = 1024 * limits::megabyte;

/// It ends each file, and ties the contents to the name.
std::string checksum(const fs::path& file, std::string_view bytes) {
  return Hash().add(file.filename().string()).add(bytes).hex();
}

/// Taken once, since a server goes on with the old code after an upgrade.
std::uint64_t code_stamp() {
  static const std::uint64_t of_all = [] {
    Hash all;
    for (const fs::path& file : concatenated(library_files(), std::array{program_file()})) {
      const FileStamp stamp = FileStamp::of(file);
      all.add(static_cast<std::uint64_t>(stamp.size))
          .add(static_cast<std::uint64_t>(stamp.written.time_since_epoch().count()));
    }
    return all.value();
  }();
  return of_all;
}

}  // namespace

DiskCache::DiskCache() : folder_(cache_folder()), code_(code_stamp()) {}

DiskCache::~DiskCache() {
  // Looking at every file would cost a quick run more than its few bytes are worth.
  constexpr std::uintmax_t trifle = 1024;
  if (stored_bytes_ < trifle) return;
  std::vector<std::pair<FileStamp, fs::path>> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    files.emplace_back(FileStamp::of(entry->path()), entry->path());
  }
  std::sort(files.begin(), files.end(), [](const auto& a, const auto& b) { return a.first.written > b.first.written; });
  std::uintmax_t kept = 0;
  for (const auto& [stamp, file] : files) {
    if ((kept += static_cast<std::uintmax_t>(stamp.size)) > most_bytes) fs::remove(file, error);
  }
}

fs::path DiskCache::file_of(Hash key) const { return folder_ / key.add(code_).hex(); }

std::optional<std::string> DiskCache::find(const Hash& key) const {
  if (folder_.empty()) return std::nullopt;
  const fs::path file = file_of(key);
  std::error_code error;
  std::string bytes = read_bytes(file, most_bytes, error);
  const std::size_t size = bytes.size() - std::min(bytes.size(), key.hex().size());
  if (bytes.substr(size) != checksum(file, std::string_view(bytes).substr(0, size))) return std::nullopt;
  fs::last_write_time(file, fs::file_time_type::clock::now(), error);
  bytes.resize(size);
  return bytes;
}

void DiskCache::store(const Hash& key, std::string_view bytes) {
  // A run that would overfill the cache by itself keeps its first results, which the next run asks for first.
  if (folder_.empty() || (stored_bytes_ += bytes.size()) > most_bytes / 10 * 9) return;
  std::error_code error;
  fs::create_directories(folder_.parent_path(), error);
  // Art may be private.
  if (fs::create_directory(folder_, error)) fs::permissions(folder_, fs::perms::owner_all, error);
  try {
    Draft draft(file_of(key));
    draft.write(bytes);
    draft.write(checksum(draft.target(), bytes));
    draft.close();
    draft.publish();
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace deckle
