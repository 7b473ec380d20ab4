#pragma once

#include "core/diagnostic.hpp"
#include "input/yaml/edit.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"

namespace deckle {

/// A file's contents. Nothing stands for a file that is not there.
using FileBytes = std::optional<std::string>;

/// Changes to some files, which stay in memory until all are written together.
class Revision {
 public:
  struct Change {
    FileBytes before;
    FileBytes after;
  };

  /// Unless `root` is empty, only files under it may be changed.
  Revision(const Files& files, std::filesystem::path root) : files_(files), root_(std::move(root)) {}

  [[nodiscard]] bool may_change(const std::filesystem::path& file) const;
  /// With the changes so far.
  const FileBytes& bytes(const std::filesystem::path& file);
  void put(const std::filesystem::path& file, FileBytes bytes);
  /// `source` is the file as it was read earlier. These throw if it has changed since.
  void splice(const Source& source, std::vector<Splice> splices);
  void change_yaml(const Source& source, const std::function<void(YamlFile&)>& change);
  /// The path, or if that is taken, one with a number.
  std::filesystem::path free_path(const std::filesystem::path& wanted);

  /// Those files that differ.
  [[nodiscard]] std::map<std::filesystem::path, Change> changes() const;
  /// Files that seem to have been changed already.
  [[nodiscard]] std::shared_ptr<Files> as_if_written() const;
  /// Commits `output` with the changes, unless another program has changed one of those files.
  void write(Output& output) const;

 private:
  [[nodiscard]] FileBytes read_now(const std::filesystem::path& file) const;
  /// Its bytes, which must still be that source's unless this revision has changed them.
  std::string bytes_of(const Source& source);

  Files files_;
  std::filesystem::path root_;
  std::map<std::filesystem::path, Change> known_;
};

Error changed_meanwhile(const std::filesystem::path& file);

}  // namespace deckle
