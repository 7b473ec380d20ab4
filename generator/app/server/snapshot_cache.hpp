#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>

#include "app/server/snapshot.hpp"

namespace deckle {

/// The last few of some faces that the page may still ask for. Thread-safe.
class KeptDrawings {
 public:
  explicit KeptDrawings(std::size_t most) : most_(most) {}

  void keep(std::shared_ptr<const Drawings> drawings);
  /// Those among which one has this name, or null.
  [[nodiscard]] std::shared_ptr<const Drawings> showing(const std::string& name) const;

 private:
  std::size_t most_;
  mutable std::mutex mutex_;
  std::deque<std::shared_ptr<const Drawings>> kept_;
};

/// The latest snapshot for each of the last few sets of controls, so that every tab can have its own. Thread-safe.
class SnapshotCache {
 public:
  explicit SnapshotCache(const ServedDeck& deck) : deck_(deck) {}

  /// The snapshot for these controls as the files are now. If that is version `known`, it first waits a moment
  /// for a file to be saved.
  SnapshotPtr latest(const Arguments& controls, std::string_view known = {});

  /// The deck as it last was with these controls, or null. It does not wait.
  std::shared_ptr<const ShownDeck> last_shown(const Arguments& controls);
  /// Its faces can be shown until a few more have come, and so before the next snapshot is made. If it has only a few
  /// cards of many, that snapshot waits a moment, since it would take every core from their pictures.
  void keep_trial(const std::shared_ptr<const ShownDeck>& trial);

  /// Faces among which one has this name, or null.
  [[nodiscard]] std::shared_ptr<const Drawings> showing(const std::string& name) const;

 private:
  /// Also marks it as the most recently used.
  SnapshotPtr find(const Arguments& controls);
  void put(const SnapshotPtr& snapshot);

  const ServedDeck& deck_;
  /// Held while a snapshot is made, so that tabs which saw the same save share the work.
  std::mutex making_;
  /// Freeing it takes a while, so that waits for a quiet moment.
  SnapshotPtr replaced_;
  mutable std::mutex mutex_;
  /// The most recently used is last.
  std::vector<SnapshotPtr> snapshots_;
  KeptDrawings trials_{3};
  std::atomic<std::chrono::steady_clock::time_point> held_back_until_{};
};

}  // namespace deckle
