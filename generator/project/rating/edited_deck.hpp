#pragma once

#include "project/project.hpp"
#include "project/revision.hpp"

namespace deckle {

/// A new value for one field of one card.
struct FieldEdit {
  const Card* card = nullptr;
  std::string field;
  Value value;

  /// A number keeps its spelling, such as +1.
  [[nodiscard]] std::string yaml() const;
};

using FieldEdits = std::vector<FieldEdit>;

/// The deck file with these under its `edits:`. No two may be for the same field of a card.
Revision with_edits(const Project& project, const FieldEdits& edits);

/// A project as it would be once that is written.
class EditedDeck {
 public:
  /// Throws if the edits break the deck or a check that must hold, or if another edit overrules one.
  EditedDeck(const Project& project, const FieldEdits& edits)
      : EditedDeck(project, edits, with_edits(project, edits)) {}
  /// `revision` is what with_edits() gave for them.
  EditedDeck(const Project& project, const FieldEdits& edits, const Revision& revision);

  [[nodiscard]] const Project& project() const { return project_; }

 private:
  std::shared_ptr<Files> files_;
  Project project_;
};

}  // namespace deckle
