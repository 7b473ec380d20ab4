#include "platform/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "core/diagnostic.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "platform/disk.hpp"
#include "platform/shell.hpp"
#include "platform/trust.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

bool any_covers(const Paths& places, const fs::path& file, const fs::path& root) {
  return std::ranges::any_of(places, [&](const fs::path& place) { return place_covers(place, file, root); });
}

/// The part of `path`, the file or a folder above it, that is a link to nothing.
std::optional<fs::path> dangling_link(fs::path path) {
  std::error_code error;
  for (; path.has_relative_path() && !fs::exists(path, error); path = path.parent_path()) {
    if (fs::is_symlink(path, error)) return path;
  }
  return std::nullopt;
}

}  // namespace

FileStamp FileStamp::of(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
#if defined(__APPLE__)
  const timespec time = status.st_mtimespec;
#else
  const timespec time = status.st_mtim;
#endif
  const auto written =
      std::chrono::sys_seconds(std::chrono::seconds(time.tv_sec)) + std::chrono::nanoseconds(time.tv_nsec);
  return {status.st_ino, status.st_size, std::chrono::file_clock::from_sys(written), status.st_ctime};
}

bool has_changed(const FileStamps& stamps) {
  return std::ranges::any_of(stamps, [](const auto& file) { return FileStamp::of(file.first) != file.second; });
}

Files::Files(const Files& other) {
  const std::scoped_lock lock(other.mutex_);
  view_ = other.view_;
  stamps_ = other.stamps_;
}

void Files::confine_to(const fs::path& deck, const Hint& trust_flags) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(view_.deck, deck) != deck) view_.root = root_of(deck);
  view_.trust_flags = trust_flags;
}

void Files::allow(const fs::path& place) {
  const fs::path real = real_path(place);
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(view_.allowed, real) == 0) view_.allowed.push_back(real);
}

void Files::allow_all() {
  const std::scoped_lock lock(mutex_);
  view_.allows_all = true;
}

void Files::lay_over(const fs::path& path, std::string bytes) {
  const std::scoped_lock lock(mutex_);
  view_.laid_over[real_path(path)] = std::make_shared<const std::string>(std::move(bytes));
}

std::shared_ptr<const std::string> Files::in_memory(const fs::path& path) const {
  const std::scoped_lock lock(mutex_);
  return view_.laid_over.empty() ? nullptr : value_at(view_.laid_over, real_path(path)).value_or(nullptr);
}

bool Files::needs_trust(const fs::path& real) const {
  return !view_.deck.empty() && !is_within(real, view_.root) && !any_covers(view_.allowed, real, view_.root);
}

bool Files::may_read(const fs::path& path) {
  const fs::path real = real_path(path);
  const std::scoped_lock lock(mutex_);
  if (view_.allows_all || !needs_trust(real)) return true;
  // A run that is watching then goes on as soon as the deck is trusted.
  const fs::path record = trust_record(view_.deck);
  stamps_.try_emplace(record, FileStamp::of(record));
  return any_covers(trusted_places(view_.deck), real, view_.root);
}

std::string Files::read(const fs::path& path, std::string_view what, std::size_t limit, const Location& asked_at) {
  note(path);
  const auto failure = [&](const std::string& reason, Hint hint) {
    return Error(asked_at, fmt::format("cannot read {} {}: {}", what, quote(path.string()), reason), std::move(hint));
  };
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= limit) return;
    throw failure(over_limit("it is", limit / limits::megabyte, "MB"), "split the file, or make it smaller");
  };
  if (const auto bytes = in_memory(path)) {
    check_size(bytes->size());
    return *bytes;
  }
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) {
    const auto link = dangling_link(path);
    if (!link) throw failure("no such file", hint_for_missing(path));
    throw failure(fmt::format("{} is a dangling link to {}", *link == path ? "it" : quote(link->string()),
                              quote(fs::read_symlink(*link, error).string())),
                  "put back what it points to, or make the link again");
  }
  if (error) throw failure(error.message(), "check the path and its permissions");
  // A pipe or a device might never end.
  if (!fs::is_regular_file(status)) throw failure("it is not a regular file", "name a file, not a folder or a device");
  if (!may_read(path)) {
    const fs::path real = real_path(path);
    const std::scoped_lock lock(mutex_);
    const std::string deck = view_.deck.string();
    Hint hint = "move it into that folder; or, if you trust this deck with it, run: deckle trust " +
                shell_quoted(deck.starts_with('-') ? "./" + deck : deck);
    hint.extend(view_.trust_flags);
    throw failure(fmt::format("it is {}, outside the deck's folder {}", real.string(), view_.root.string()), hint);
  }
  check_size(fs::file_size(path, error));
  std::string bytes = read_bytes(path, limit, error);
  if (error) throw failure(error.message(), "check its permissions");
  return bytes;
}

std::string Files::hint_for_missing(const fs::path& path) const {
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (!is_folder(folder)) {
    return fmt::format("there is no folder {}; a path starts from the file that it is written in",
                       quote(folder.string()));
  }
  const Names neighbours = mapped(list(folder), [](const fs::path& entry) { return entry.filename().string(); });
  return suggest_or(path.filename().string(), neighbours,
                    "check the name; a path starts from the file that it is written in");
}

FileStamp Files::stamp_of(const fs::path& path) const {
  const auto bytes = in_memory(path);
  return bytes ? FileStamp{Hash().add(*bytes).value(), std::ssize(*bytes)} : FileStamp::of(path);
}

FileStamp Files::note(const fs::path& path) {
  const FileStamp stamp = stamp_of(path);
  const std::scoped_lock lock(mutex_);
  stamps_.try_emplace(path, stamp);
  return stamp;
}

bool Files::is_file(const fs::path& path) const {
  std::error_code absent;
  return in_memory(path) || fs::is_regular_file(path, absent);
}

bool Files::is_folder(const fs::path& path) const {
  std::error_code absent;
  return fs::is_directory(path, absent);
}

bool Files::is_link(const fs::path& path) const {
  std::error_code absent;
  return fs::is_symlink(path, absent);
}

Paths Files::list(const fs::path& folder) const {
  std::set<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    entries.insert(entry->path());
  }
  const fs::path real = real_path(folder);
  const std::scoped_lock lock(mutex_);
  for (const auto& file : view_.laid_over) {
    if (file.first.parent_path() == real) entries.insert(folder / file.first.filename());
  }
  return {entries.begin(), entries.end()};
}

FileStamps Files::stamps() const {
  const std::scoped_lock lock(mutex_);
  return stamps_;
}

bool Files::still_has(const FileStamps& earlier) {
  return std::ranges::count_if(
             earlier, [&](const auto& file) { return note(file.first) != file.second || !may_read(file.first); }) == 0;
}

Paths Files::outside_root() const {
  std::set<fs::path> outside;
  const std::scoped_lock lock(mutex_);
  for (const auto& file : stamps_) {
    std::error_code absent;
    const fs::path real = real_path(file.first);
    if (fs::is_regular_file(real, absent) && needs_trust(real) && file.first != trust_record(view_.deck)) {
      outside.insert(real);
    }
  }
  return {outside.begin(), outside.end()};
}

}  // namespace deckle
