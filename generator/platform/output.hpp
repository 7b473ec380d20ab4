#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string_view>

#include "platform/paths.hpp"

namespace deckle {

class Draft;

/// Takes a file's bytes, piece by piece.
using Sink = std::function<void(std::string_view)>;
/// Gives a file to a sink.
using Writer = std::function<void(const Sink&)>;

std::string to_bytes(const Writer& writer);
Writer writer_of(std::string bytes);

/// Where a file or folder is to be written.
struct Target {
  std::filesystem::path path;
  /// The user chose this very name, so a link there stays, and what is behind it is replaced. A link under a name that
  /// Deckle chose may have come with a stranger's deck, and is itself replaced.
  bool is_named = false;
};

/// Lists the files that a deck reads. If `thorough`, also those that only other runs would read, which takes long.
using ListInputs = std::function<Paths(bool thorough)>;

/// The one way to change the disk. Files appear whole or not at all: each is first written under a hidden name beside
/// its target, and commit() renames them once all are on disk. What is not committed is removed, on Ctrl-C too.
class Output {
 public:
  /// It will neither replace nor remove any of `inputs`.
  explicit Output(ListInputs inputs = {});
  ~Output();

  /// Makes missing folders. Thread-safe.
  void add(const Target& target, std::string_view bytes);
  /// Likewise, for a file that may be too large to hold in memory.
  void stream(const Target& target, const Writer& write);
  /// Before files are added to the folder: deals with a link there as with one in a file's place.
  void enter(const Target& folder) const;
  /// Makes the folder at once, and keeps other users out of it.
  static void keep_private(const std::filesystem::path& folder);
  /// At commit(), removes the file or link, if it is there.
  void remove(const std::filesystem::path& path);
  /// Throws if any of them is an input, as commit() would.
  void refuse_inputs(const Paths& paths) const;
  void commit();

 private:
  /// Holds back the signals that end the program until the temporary files are committed or gone.
  class SignalGuard {
   public:
    SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;
    ~SignalGuard();
  };

  [[nodiscard]] Paths inputs_among(const Paths& paths) const;

  SignalGuard guard_;
  ListInputs inputs_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Draft>> drafts_;
  /// Those that may not be on the disk yet.
  std::vector<Draft*> open_;
  Paths unwanted_;
};

/// Writes one file, whole or not at all.
void write_file(const Target& target, std::string_view bytes, ListInputs inputs = {});
void write_file(const Target& target, const Writer& write, ListInputs inputs = {});

/// Whether the target is a file with something in it, which does not start as `start` does.
bool holds_other_kind(const Target& target, std::string_view start);

}  // namespace deckle
