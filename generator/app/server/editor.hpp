#pragma once

#include "app/server/snapshot_cache.hpp"

namespace deckle {

/// All that `serve --edit` writes, and can take back. A form never names a file: it is the deck, its lock, or the
/// template of a layer. A file that is not as the page last saw it is left alone, with an Error. Thread-safe.
class Editor {
 public:
  Editor(const ServedDeck& deck, SnapshotCache& snapshots) : deck_(deck), snapshots_(snapshots) {}

  /// Does a form's `action`, if it has one, and says what it did and what could then be undone and redone.
  ///
  ///     layer        gives the `layer` of a face each `set`, as name=value; `stamp` is its file's
  ///     params       writes the tab's params and seed into the deck; `stamp` is the deck's
  ///     lock         records the lock with a `note`, if the deck is still at `version`
  ///     restore      likewise makes the version with that `number` the lock again

  ///     undo, redo
  Value act(const Arguments& form);

 private:
  /// Nothing stands for a file that is not there.
  using Bytes = std::optional<std::string>;
  struct Step {
    std::string label;
    std::filesystem::path file;
    Bytes before;
    Bytes after;
    /// For the user.
    std::string note{};
  };

  Step change_layer(const Arguments& form);
  [[nodiscard]] Step save_params(const Arguments& form) const;
  Step record_lock(const Arguments& form);

  const ServedDeck& deck_;
  SnapshotCache& snapshots_;
  std::mutex mutex_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
};

}  // namespace deckle
