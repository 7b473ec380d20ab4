#pragma once

#include "project/revision.hpp"

namespace deckle {

/// The steps that pages have taken in one game. It is kept among the user's settings, so that every tab and every start
/// has the same one, and nobody who is given the game gets what was deleted from it.
class UndoHistory {
 public:
  enum class Way { undo, redo };

  struct Step {
    std::size_t number = 0;
    std::string name;
    std::size_t bytes = 0;
  };

  /// Reads it as it is now.
  UndoHistory(const std::filesystem::path& deck, const Files& files);

  /// Null if there is none.
  [[nodiscard]] const Step* next(Way way) const;
  /// Writes the revision, as a new step.
  void take(const std::string& name, const Revision& revision);
  /// Goes one step that way, through an empty revision. What others have saved elsewhere in its files stays. If they
  /// have changed the same lines, that is an Error, and the step stays where it is.
  void go(Way way, Revision& revision);
  /// Drops the next step, and changes no file.
  void forget(Way way);

 private:
  [[nodiscard]] std::filesystem::path file_of(const Step& step) const;
  std::vector<Step>& steps(Way way) { return way == Way::undo ? done_ : undone_; }
  void add_list(Output& output) const;

  std::filesystem::path folder_;
  Files files_;
  std::size_t last_number_ = 0;
  /// The next is last.
  std::vector<Step> done_;
  std::vector<Step> undone_;
};

}  // namespace deckle
