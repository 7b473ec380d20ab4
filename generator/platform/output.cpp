#include "platform/output.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <set>

#include "core/diagnostic.hpp"
#include "platform/disk.hpp"
#include "platform/disk_cache.hpp"
#include "platform/files.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};
std::array<void (*)(int), ending_signals.size()> usual_handlers;
std::atomic<int> guards = 0;
std::atomic<int> held_signal = 0;

void hold_signal(int signal) { held_signal = signal; }

Error cannot_write(const fs::path& path, const std::string& reason) {
  return {Location::of_file(path), "cannot write this file: " + reason,
          "check the folder's permissions and free space"};
}

void stop_if_interrupted(const fs::path& path) {
  if (held_signal != 0) throw cannot_write(path, "interrupted");
}

/// Runs `action`, and gives a fault of the system's as an Error about `path`.
void blaming(const fs::path& path, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::system_error& error) {
    throw cannot_write(path, error.code().message());
  }
}

Error input_in_the_way(const fs::path& path) {
  return {Location::of_file(path), "the deck reads this file, so nothing was written", "write to another place"};
}

/// What a name stands for, however it is spelt. A link is a thing of its own.
using Identity = std::pair<dev_t, ino_t>;

std::optional<Identity> identity_of(const fs::path& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) return std::nullopt;
  return Identity(status.st_dev, status.st_ino);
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
Hash written_key(const Paths& files) { return Hash().add("written").add(absolute_path(files.front()).string()); }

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
  if (guards++ > 0) return;
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    usual_handlers[i] = std::signal(ending_signals[i], hold_signal);
    if (usual_handlers[i] == SIG_IGN) std::signal(ending_signals[i], SIG_IGN);
  }
}

Output::SignalGuard::~SignalGuard() {
  if (--guards > 0) return;
  for (std::size_t i = 0; i < ending_signals.size(); ++i) std::signal(ending_signals[i], usual_handlers[i]);
  if (const int signal = held_signal.exchange(0)) std::raise(signal);
}

Output::Output(ListInputs inputs) : inputs_(std::move(inputs)) {}

Output::~Output() = default;

void Output::add(const Target& target, std::string_view bytes) {
  stream(target, [&](const Sink& sink) { sink(bytes); });
}

void Output::stream(const Target& target, const Writer& write) {
  const fs::path& path = target.path;
  stop_if_interrupted(path);
  std::error_code absent;
  const fs::file_status previous = target.is_named ? fs::status(path, absent) : fs::symlink_status(path, absent);
  const bool replaces = fs::exists(previous) && !fs::is_symlink(previous);
  if (!path.has_filename() || fs::is_directory(previous)) throw cannot_write(path, "it is a folder");
  if (replaces && !fs::is_regular_file(previous)) throw cannot_write(path, "it is not a regular file");
  if (replaces && ::access(path.c_str(), W_OK) != 0) throw cannot_write(path, std::generic_category().message(errno));
  blaming(path, [&] {
    auto draft = std::make_unique<Draft>(replaces && fs::is_symlink(path) ? shortest_path(real_path(path)) : path);
    write([&](std::string_view bytes) {
      stop_if_interrupted(path);
      blaming(path, [&] { draft->write(bytes); });
    });
    draft->sync();
    draft->close();
    const std::scoped_lock lock(mutex_);
    drafts_.push_back(std::move(draft));
  });
}

void Output::enter(const Target& folder) const {
  std::error_code absent;
  if (folder.is_named || !fs::is_symlink(folder.path, absent)) return;
  // The deck may read through it.
  for (const fs::path& input : inputs_ ? inputs_(true) : Paths()) {
    if (is_within(absolute_path(input), absolute_path(folder.path))) throw input_in_the_way(input);
  }
  blaming(folder.path, [&] { fs::remove(folder.path); });
}

void Output::remove(const fs::path& path) {
  std::error_code absent;
  if (!fs::is_directory(fs::symlink_status(path, absent))) unwanted_.push_back(path);
}

Paths Output::inputs_among(const Paths& paths) const {
  Paths found = inputs_ ? possible_inputs(paths) : Paths();
  if (found.empty()) return found;
  // Drawing a picture again must be quick, and none of the user's work is in what Deckle itself left there.
  const bool is_own = DiskCache().find(written_key(found)) == state_of(found);
  std::set<std::optional<Identity>> taken;
  for (const fs::path& input : inputs_(!is_own)) taken.insert({identity_of(input), identity_of(real_path(input))});
  std::erase_if(found, [&](const fs::path& path) { return !taken.contains(identity_of(path)); });
  return found;
}

void Output::refuse_inputs(const Paths& paths) const {
  if (const Paths inputs = inputs_among(paths); !inputs.empty()) throw input_in_the_way(inputs.front());
}

void Output::commit() {
  const Paths written = mapped(drafts_, &Draft::target);
  const Paths touched = concatenated(written, unwanted_);
  for (const fs::path& input : inputs_among(touched)) {
    if (std::erase(unwanted_, input) == 0) throw input_in_the_way(input);
  }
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

std::string to_bytes(const Writer& writer) {
  std::string bytes;
  writer([&](std::string_view piece) { bytes += piece; });
  return bytes;
}

void write_file(const Target& target, std::string_view bytes, ListInputs inputs) {
  Output output(std::move(inputs));
  output.add(target, bytes);
  output.commit();
}

bool holds_other_kind(const Target& target, std::string_view start) {
  std::error_code absent;
  const std::string found = read_bytes(target.path, start.size(), absent);
  return !found.empty() && found != start;
}

}  // namespace deckle
