#pragma once

#include "platform/output.hpp"
#include "project/reprint/record.hpp"

namespace deckle {

/// Adds to a deck's versions, so that no lock is ever lost. Nothing is written until the Output is committed.
class Archive {
 public:
  Archive(Files& files, const std::filesystem::path& deck, Output& output);

  /// Keeps the lock that is on disk, unless one of the versions is that, and gives its number.
  std::size_t keep_earlier(const Lock& lock);
  /// Keeps a new lock, unless the last version is that. `text` is the lock's.
  void keep(const LockRecord& record, const std::string& text, const LaidOutDeck& laid_out,
            const std::optional<std::string>& note, const Progress& progress);

  [[nodiscard]] const Versions& versions() const { return versions_; }

 private:
  void add(Version version, const Lock& lock, const std::string& text);
  /// Of the faces that no version has yet. Gives their fingerprints.
  Names add_pictures(std::size_t number, const LockRecord& record, const LaidOutDeck& laid_out,
                     const Progress& progress);

  Files& files_;
  std::filesystem::path deck_;
  Output& output_;
  Versions versions_;
  std::size_t next_number_;
  std::optional<Version> last_;
};

/// The JPEG file of each of these faces that a version has a picture of, by its fingerprint.
std::map<std::string, std::string> kept_pictures(Files& files, const Versions& versions,
                                                 const std::set<std::string>& looks);

}  // namespace deckle
