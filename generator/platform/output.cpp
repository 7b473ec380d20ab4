#include "platform/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "core/diagnostic.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};
std::array<void (*)(int), ending_signals.size()> usual_handlers;
std::atomic<int> guards = 0;
std::atomic<int> held_signal = 0;
std::atomic<std::size_t> temporaries_made = 0;

void hold_signal(int signal) { held_signal = signal; }

Error cannot_write(const fs::path& path, const std::string& reason) {
  return {Location::of_file(path), "cannot write this file: " + reason,
          "check the folder's permissions and free space"};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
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

Output::~Output() {
  std::error_code ignored;
  for (const Staged& file : staged_) fs::remove(file.temporary, ignored);
}

void Output::add(const fs::path& path, std::string_view bytes) {
  stream(path, [&](const Sink& sink) { sink(bytes); });
}

void Output::stream(const fs::path& path, const Writer& write) {
  if (held_signal != 0) throw cannot_write(path, "interrupted");
  std::error_code error;
  const fs::file_status previous = fs::status(path, error);
  const bool replaces = fs::exists(previous);
  if (!path.has_filename() || fs::is_directory(previous)) throw cannot_write(path, "it is a folder");
  if (replaces && !fs::is_regular_file(previous)) throw cannot_write(path, "it is not a regular file");
  if (replaces && ::access(path.c_str(), W_OK) != 0) throw cannot_write(path, last_error().message());
  error.clear();
  // A link stays a link: the file behind it is replaced.
  const fs::path target = replaces ? fs::canonical(path, error) : path;
  if (!error && target.has_parent_path()) fs::create_directories(target.parent_path(), error);
  if (error) throw cannot_write(path, error.message());

  const fs::path temporary = target.parent_path() / fmt::format(".deckle-{}-{}.tmp", ::getpid(), temporaries_made++);
  const int descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0) throw cannot_write(path, last_error().message());
  if (replaces) ::fchmod(descriptor, static_cast<mode_t>(previous.permissions()));
  {
    const std::scoped_lock lock(mutex_);
    staged_.push_back({temporary, target});
  }
  try {
    write([&](std::string_view bytes) {
      if (held_signal != 0) throw cannot_write(path, "interrupted");
      if (const std::error_code failure = write_all(descriptor, bytes)) throw cannot_write(path, failure.message());
    });
  } catch (...) {
    ::close(descriptor);
    throw;
  }
  if (::fsync(descriptor) != 0 && errno != EINVAL) error = last_error();
  if (::close(descriptor) != 0 && !error) error = last_error();
  if (error) throw cannot_write(path, error.message());
}

void Output::commit() {
  if (held_signal != 0 && !staged_.empty()) throw cannot_write(staged_.front().target, "interrupted");
  for (const auto& [temporary, target] : staged_) {
    std::error_code error;
    fs::rename(temporary, target, error);
    if (error) throw cannot_write(target, error.message());
  }
  staged_.clear();
}

std::string to_bytes(const Writer& writer) {
  std::string bytes;
  writer([&](std::string_view piece) { bytes += piece; });
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  Output output;
  output.add(path, bytes);
  output.commit();
}

}  // namespace deckle
