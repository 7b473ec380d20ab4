#pragma once

#include "project/output/pdfs.hpp"
#include "project/reprint/changes.hpp"
#include "render/sheets/change_sheets.hpp"

namespace deckle {

/// The changes as pages for a playtester. Like the faces, it names no field that those do not show. It must not outlive
/// what it is made from.
class ChangeSheet {
 public:
  explicit ChangeSheet(const ComparedDeck& compared);

  [[nodiscard]] Printout printout() const;
  /// How many of the printed faces that it shows have no picture among the versions.
  [[nodiscard]] std::size_t missing_pictures() const { return missing_; }

 private:
  void add_notes(const Versions& versions);
  void load_pictures(const Versions& versions);
  void add_cards();
  [[nodiscard]] ChangeList::Face face_of(const LockedCard& card, Side side);
  /// Those of its fields that faces of today show.
  [[nodiscard]] Map shown_fields(const LockedCard& card) const;

  const LaidOutDeck& laid_out_;
  const Changes& changes_;
  std::set<std::string> shown_names_;
  /// By fingerprint.
  std::map<std::string, Scene> pictures_;
  std::size_t missing_ = 0;
  ChangeList list_;
};

}  // namespace deckle
