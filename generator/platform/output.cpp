#include "platform/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

#include "core/diagnostic.hpp"
#include "core/wording.hpp"
#include "platform/disk.hpp"
#include "platform/disk_cache.hpp"
#include "platform/files.hpp"
#include "platform/parallel.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_open = 32;

std::atomic<int> guards = 0;

Error cannot_write(const fs::path& path, const std::string& reason) {
  return {Location::of_file(path), "cannot write this file: " + reason,
          "check the folder's permissions and free space"};
}

void stop_if_interrupted(const fs::path& path) {
  if (is_interrupted()) throw cannot_write(path, "interrupted");
}

/// Runs `action`, and gives a fault of the system's as an Error about `path`.
void blaming(const fs::path& path, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::device_or_resource_busy) throw cannot_write(path, error.code().message());
    throw Error(Location::of_file(path), "cannot write this file: another program has it open",
                fmt::format("close {} there, and try again", quote(path.filename().string())));
  }
}

/// A disk that is asked for several files at once takes little longer than for one.
void close_on_disk(const std::vector<Draft*>& drafts) {
  constexpr std::size_t at_once = 8;
  const auto close = [&](std::size_t index, std::size_t /*worker*/) {
    blaming(drafts[index]->target(), [&] {
      drafts[index]->sync();
      drafts[index]->close();
    });
  };
  parallel_for(drafts.size(), close, {}, {}, at_once);
}

Error input_in_the_way(const fs::path& path) {
  return {Location::of_file(path), "the deck reads this file, so nothing was written", "write to another place"};
}

/// A name that Deckle chose is portable already. One that the user chose may be whatever this system allows, but a
/// device.
void check_names(const Target& target) {
  std::error_code absent;
  for (fs::path path = target.path; path.has_relative_path(); path = path.parent_path()) {
    const std::string name = path.filename().string();
    if (name == "." || name == ".." || (can_name(name) && !(target.is_named && is_device_name(name)))) continue;
    if (fs::is_directory(path, absent)) return;
    throw Error(Location::of_file(target.path), fmt::format("Windows forbids the name {}", quote(name)),
                "choose another, such as " + quote(portable_name(name)));
  }
}

/// If a file is there, and no link.
void check_file(const fs::path& path) {
  std::error_code absent;
  if (fs::is_regular_file(path, absent) && !is_link(path)) blaming(path, [&] { check_replaceable(path); });
}

/// Of the paths, those that are there and could be a deck's, sorted. No deck reads a PDF.
Paths possible_inputs(Paths paths) {
  std::erase_if(paths, [](const fs::path& path) {
    std::error_code unreadable;
    return !identity_of(path) || read_bytes(path, 4, unreadable) == "%PDF";
  });
  std::ranges::sort(paths);
  return paths;
}

/// The cache remembers files as they were when Deckle wrote them together, under the name of the first.
Hash written_key(const Paths& files) { return Hash().add("written").add(path_text(absolute_path(files.front()))); }

std::string state_of(const Paths& files) {
  Hash hash;
  for (const fs::path& file : files) {
    const auto [inode, size, written, changed] = FileStamp::of(file);
    hash.add(inode).add(static_cast<std::uint64_t>(size));
    hash.add(static_cast<std::uint64_t>(written.time_since_epoch().count()));
  }
  return hash.hex();
}

}  // namespace

Output::SignalGuard::SignalGuard() {
  if (guards++ == 0) hold_interrupts();
}

Output::SignalGuard::~SignalGuard() {
  if (--guards == 0) release_interrupts();
}

Output::Output(ListInputs inputs) : inputs_(std::move(inputs)) {}

Output::~Output() = default;

void Output::add(const Target& target, std::string_view bytes) {
  stream(target, [&](const Sink& sink) { sink(bytes); });
}

void Output::stream(const Target& target, const Writer& write) {
  const fs::path& path = target.path;
  stop_if_interrupted(path);
  check_names(target);
  std::error_code absent;
  const bool has_link = is_link(path);
  const fs::file_status previous = fs::status(path, absent);
  const bool replaces = fs::exists(previous) && (target.is_named || !has_link);
  if (!path.has_filename() || (replaces && fs::is_directory(previous))) throw cannot_write(path, "it is a folder");
  if (replaces && !fs::is_regular_file(previous)) throw cannot_write(path, "it is not a regular file");
  std::vector<Draft*> full;
  blaming(path, [&] {
    if (replaces) check_replaceable(path);
    auto draft = std::make_unique<Draft>(replaces && has_link ? shortest_path(real_path(path)) : path);
    write([&](std::string_view bytes) {
      stop_if_interrupted(path);
      blaming(path, [&] { draft->write(bytes); });
    });
    const std::scoped_lock lock(mutex_);
    open_.push_back(drafts_.emplace_back(std::move(draft)).get());
    if (open_.size() == most_open) full.swap(open_);
  });
  close_on_disk(full);
}

void Output::enter(const Target& folder) const {
  check_names(folder);
  if (folder.is_named || !is_link(folder.path)) return;
  // The deck may read through it.
  for (const fs::path& input : inputs_ ? inputs_(true) : Paths()) {
    if (is_within(absolute_path(input), absolute_path(folder.path))) throw input_in_the_way(input);
  }
  blaming(folder.path, [&] { fs::remove(folder.path); });
}

void Output::keep_private(const fs::path& folder) {
  blaming(folder, [&] {
    fs::create_directories(folder);
    fs::permissions(folder, fs::perms::owner_all);
  });
}

void Output::remove(const fs::path& path) {
  std::error_code absent;
  if (is_link(path) || !fs::is_directory(path, absent)) unwanted_.push_back(path);
}

Paths Output::inputs_among(const Paths& paths) const {
  Paths found = inputs_ ? possible_inputs(paths) : Paths();
  if (found.empty()) return found;
  // Drawing a picture again must be quick, and none of the user's work is in what Deckle itself left there.
  const bool is_own = DiskCache().find(written_key(found)) == state_of(found);
  std::set<std::optional<FileIdentity>> taken;
  for (const fs::path& input : inputs_(!is_own)) taken.insert({identity_of(input), identity_of(real_path(input))});
  std::erase_if(found, [&](const fs::path& path) { return !taken.contains(identity_of(path)); });
  return found;
}

void Output::refuse_inputs(const Paths& paths) const {
  if (const Paths inputs = inputs_among(paths); !inputs.empty()) throw input_in_the_way(inputs.front());
}

void Output::commit() {
  close_on_disk(std::exchange(open_, {}));
  const Paths written = mapped(drafts_, &Draft::target);
  const Paths touched = concatenated(written, unwanted_);
  for (const fs::path& input : inputs_among(touched)) {
    if (std::erase(unwanted_, input) == 0) throw input_in_the_way(input);
  }
  // A viewer may have opened one meanwhile. Then none is replaced.
  for (const fs::path& path : concatenated(written, unwanted_)) check_file(path);
  if (!touched.empty()) stop_if_interrupted(touched.front());
  // On some disks an unwanted name and a new one differ only in case, and so are one file.
  for (const fs::path& path : unwanted_) blaming(path, [&] { fs::remove(path); });
  for (const auto& draft : drafts_) blaming(draft->target(), [&] { draft->publish(); });
  drafts_.clear();
  unwanted_.clear();
  if (const Paths own = inputs_ ? possible_inputs(written) : Paths(); !own.empty()) {
    DiskCache().store(written_key(own), state_of(own));
  }
}

Writer writer_of(std::string bytes) {
  return [bytes = std::move(bytes)](const Sink& sink) { sink(bytes); };
}

std::string to_bytes(const Writer& writer) {
  std::string bytes;
  writer([&](std::string_view piece) { bytes += piece; });
  return bytes;
}

void write_file(const Target& target, std::string_view bytes, ListInputs inputs) {
  const Writer whole = [&](const Sink& sink) { sink(bytes); };
  write_file(target, whole, std::move(inputs));
}

void write_file(const Target& target, const Writer& write, ListInputs inputs) {
  Output output(std::move(inputs));
  output.stream(target, write);
  output.commit();
}

bool holds_other_kind(const Target& target, std::string_view start) {
  std::error_code absent;
  const std::string found = read_bytes(target.path, start.size(), absent);
  return !found.empty() && found != start;
}

}  // namespace deckle
