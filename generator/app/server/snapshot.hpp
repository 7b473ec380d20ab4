#pragma once

#include "app/server/controls.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// A deck that could be laid out.
struct ShownDeck {
  /// Its cards, controls, statistics and changes, for the page.
  Value description;
  /// By fingerprint.
  std::unordered_map<std::string, Scene> scenes;
  std::shared_ptr<const Pictures> pictures;
};

/// What one reading of the deck's files came to, with one tab's controls. Immutable, so threads share it.
struct Snapshot {
  Controls controls;
  FileStamps stamps;
  std::vector<Diagnostic> problems;
  /// That of an earlier snapshot if this one is broken, or none.
  std::shared_ptr<const ShownDeck> shown;
  /// What the page is sent, and a hash of it.
  std::string json;
  std::string version;

  [[nodiscard]] bool is_outdated() const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The deck that `serve` was started with.
class ServedDeck {
 public:
  /// Throws if there is no such deck, or a flag is wrong.
  explicit ServedDeck(Arguments arguments);

  /// Runs both stages. A fault in the deck or the controls goes into the snapshot, which then keeps `last_good`.
  [[nodiscard]] SnapshotPtr snapshot(const Controls& controls, std::shared_ptr<const ShownDeck> last_good) const;
  /// The sheets that `deckle build` writes. Throws where it would fail.
  [[nodiscard]] std::string pdf(const Controls& controls) const;

 private:
  Arguments arguments_;
  DeckOptions options_;
};

}  // namespace deckle
