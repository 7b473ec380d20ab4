#pragma once

#include "deck/lock/lock.hpp"

namespace deckle {

/// A lock that is kept.
struct Version {
  /// From 1.
  std::size_t number = 0;
  /// The deck's `version`; may be empty.
  std::string name{};
  /// As 2027-01-31.
  std::string date{};
  std::string note{};
  /// How many were printed.
  std::size_t cards = 0;
  /// Of the lock's text.
  std::string digest{};
  /// The fingerprints of the faces whose pictures came with it, since no version before it had them.
  Names pictures{};

  /// "version 0.3", or "number 2" if it has no name.
  [[nodiscard]] std::string title() const;
  /// All that users are told.
  [[nodiscard]] Map facts() const;
  [[nodiscard]] std::string to_text() const;
};

/// NAME.versions, beside the deck. Version N is N.json and N.lock there, and its pictures are in N.zip.
class Versions {
 public:
  /// Throws if the folder is a link, or a file in it is damaged.
  Versions(Files& files, const std::filesystem::path& deck);

  /// The oldest first.
  [[nodiscard]] const std::vector<Version>& all() const { return all_; }
  [[nodiscard]] std::size_t next_number() const { return last_number_ + 1; }
  /// The latest of that name, or the one of that number. `#2` can only be a number, and `v2` only a name.
  [[nodiscard]] const Version& find(const Setting& wanted) const;
  /// What to give find() for this number.
  [[nodiscard]] std::string spelling_of(std::size_t number) const;
  [[nodiscard]] Lock lock_of(const Version& version) const;
  /// `extension` is such as ".lock".
  [[nodiscard]] std::filesystem::path file_of(std::size_t number, std::string_view extension) const;

 private:
  Files& files_;
  std::filesystem::path folder_;
  std::vector<Version> all_;
  std::size_t last_number_ = 0;
};

}  // namespace deckle
