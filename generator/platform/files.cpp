#include "platform/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/diagnostic.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"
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
    if (is_link(path)) return path;
  }
  return std::nullopt;
}

}  // namespace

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
    return Error(asked_at, fmt::format("cannot read {} {}: {}", what, quote(path_text(path)), reason), std::move(hint));
  };
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= limit) return;
    throw failure(over_limit("it is", limit / limits::megabyte, "MB"), "split the file, or make it smaller");
  };
  if (const auto bytes = in_memory(path)) {
    check_size(bytes->size());
    return *bytes;
  }
  const bool is_typed_by_user = asked_at.source && asked_at.source->from_command_line;
  if (const auto stored = is_typed_by_user ? std::nullopt : misspelt_by_deck(path)) {
    throw failure("its name is spelt " + quote(path_text(*stored)),
                  "write the capitals as they are there, so that the deck works on every system");
  }
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) {
    const auto link = dangling_link(path);
    if (!link) throw failure("no such file", hint_for_missing(path));
    throw failure(fmt::format("{} is a dangling link to {}", *link == path ? "it" : quote(path_text(*link)),
                              quote(path_text(fs::read_symlink(*link, error)))),
                  "put back what it points to, or make the link again");
  }
  if (error) throw failure(error.message(), "check the path and its permissions");
  // A pipe or a device might never end.
  if (!fs::is_regular_file(status)) throw failure("it is not a regular file", "name a file, not a folder or a device");
  if (!may_read(path)) throw untrusted(path, what, asked_at);
  check_size(fs::file_size(path, error));
  std::string bytes = read_bytes(path, limit, error);
  if (error == std::errc::device_or_resource_busy) {
    throw failure("another program keeps it to itself",
                  fmt::format("close {} there, and try again", quote(path.filename().string())));
  }
  if (error) throw failure(error.message(), "check its permissions");
  return bytes;
}

void Files::check_folder(const fs::path& folder, const Location& asked_at) {
  note(folder);
  if (!may_read(folder / "any file")) throw untrusted(folder, "the folder", asked_at);
}

Error Files::untrusted(const fs::path& path, std::string_view what, const Location& asked_at) const {
  const fs::path real = real_path(path);
  const std::scoped_lock lock(mutex_);
  const std::string deck = path_text(view_.deck);
  Hint hint = "move it into that folder; or, if you trust this deck with it, run: deckle trust " +
              shell_quoted(deck.starts_with('-') ? "./" + deck : deck);
  hint.extend(view_.trust_flags);
  return {asked_at,
          fmt::format("cannot read {} {}: it is {}, outside the deck's folder {}", what, quote(path_text(path)),
                      path_text(real), path_text(view_.root)),
          hint};
}

std::optional<fs::path> Files::misspelt_by_deck(const fs::path& path) const {
  std::unique_lock lock(mutex_);
  const fs::path deck = view_.deck;
  lock.unlock();
  // The way to the deck is the user's own.
  return deck.empty() || path == deck ? std::nullopt
                                      : respelt(path, path.has_root_path() ? absolute_path(deck) : normal_path(deck));
}

std::optional<fs::path> Files::stored_name(const fs::path& folder, const fs::path& name) const {
  {
    const std::scoped_lock lock(mutex_);
    if (names_in_[folder].contains(name)) return name;
  }
  const Paths names =
      mapped(list(folder.empty() ? "." : folder), [](const fs::path& entry) { return entry.filename(); });
  const std::scoped_lock lock(mutex_);
  if ((names_in_[folder] = {names.begin(), names.end()}).contains(name)) return name;
  const auto in_small_letters = [](const fs::path& each) {
    return mapped<char32_t>(code_points(path_text(each), '?'), lower_case);
  };
  const auto found = std::ranges::find(names, in_small_letters(name), in_small_letters);
  return found == names.end() ? std::nullopt : std::optional(*found);
}

std::optional<fs::path> Files::respelt(const fs::path& path, const fs::path& known) const {
  const fs::path folder = path.parent_path();
  const bool is_known = !path.has_relative_path() || std::ranges::mismatch(path, known).in1 == path.end();
  if (is_known) return std::nullopt;
  const std::optional<fs::path> other_folder = respelt(folder, known);
  const bool is_step = path.filename() == ".." || path.filename() == ".";
  const auto name = is_step ? path.filename() : stored_name(other_folder.value_or(folder), path.filename());
  if (!name || (!other_folder && *name == path.filename())) return std::nullopt;
  return other_folder.value_or(folder) / *name;
}

std::string Files::hint_for_missing(const fs::path& path) const {
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (!is_folder(folder)) {
    return fmt::format("there is no folder {}; a path starts from the file that it is written in",
                       quote(path_text(folder)));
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
  return fs::is_directory(path, absent) || !list(path).empty();
}

bool Files::is_link(const fs::path& path) const { return deckle::is_link(path); }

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
    if (file.first != real && is_within(file.first, real))
      entries.insert(folder / *file.first.lexically_relative(real).begin());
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
