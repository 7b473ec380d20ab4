#pragma once

#include <mutex>

#include "app/server/edition.hpp"

namespace deckle {

/// The latest edition for each of the last few sets of flags, so that every tab can have its own. Thread-safe.
class Shelf {
 public:
  explicit Shelf(std::filesystem::path deck) : deck_(std::move(deck)) {}

  /// The edition for these arguments as the files are now. If that is version `known`, it first waits a moment
  /// for a file to be saved.
  EditionPtr latest(const Arguments& arguments, std::string_view known = {});

  /// Null if no edition has a face with this fingerprint.
  [[nodiscard]] std::shared_ptr<const Scene> find_scene(const std::string& fingerprint) const;

 private:
  /// Also marks it as the most recently used.
  EditionPtr find(const std::string& command);
  void put(const EditionPtr& edition);

  std::filesystem::path deck_;
  /// Held while an edition is made, so that tabs which saw the same save share the work.
  std::mutex making_;
  mutable std::mutex mutex_;
  /// The most recently used is last.
  std::vector<EditionPtr> editions_;
};

}  // namespace deckle
