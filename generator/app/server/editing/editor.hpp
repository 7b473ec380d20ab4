#pragma once

#include "app/server/editing/history.hpp"
#include "app/server/editing/workbench.hpp"

namespace deckle {

/// Takes the steps that a page asks for, one at a time. A form never names a file to change. Each step is tried in
/// memory first, and a file that is not as the page last saw it is left alone, with an Error. Thread-safe.
class Editor {
 public:
  Editor(const ServedDeck& deck, SnapshotCache& snapshots) : deck_(deck), snapshots_(snapshots) {}

  /// Does a form's `action`, if it has one. It says what it did, gives the cards that now look different, and names
  /// what could be undone and redone. Besides those of actions.hpp, there are:
  ///
  ///     lock             records the lock with a `note`, if the deck is still at `version`
  ///     restore          likewise makes the version with that `number` the lock again
  ///     undo, redo       if the next is that `step`; with `pass`, it is only forgotten
  Value act(const Arguments& form, std::string_view upload);

 private:
  /// These give a note for the user.
  std::string go(UndoHistory::Way way, Workbench& bench, UndoHistory& history);
  std::string record_lock(Workbench& bench, UndoHistory& history);

  const ServedDeck& deck_;
  SnapshotCache& snapshots_;
  std::mutex mutex_;
};

}  // namespace deckle
