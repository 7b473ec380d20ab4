#pragma once

#include "app/server/snapshot_cache.hpp"
#include "project/revision.hpp"

namespace deckle {

/// What one request to change a game works with. An action reads the form, and puts its changes into the revision.
class Workbench {
 public:
  /// `upload` is the file that came with the form.
  Workbench(const ServedDeck& deck, SnapshotCache& snapshots, const Arguments& form, std::string_view upload);

  [[nodiscard]] const ServedDeck& deck() const { return deck_; }
  [[nodiscard]] const Arguments& form() const { return form_; }
  /// A field of the form that holds JSON.
  [[nodiscard]] Setting json(const std::string& name) const;
  Revision& revision() { return revision_; }
  [[nodiscard]] Revision fresh_revision() const;

  /// As the tab sees the game, and as its files are now. The first lays out no card.
  const Project& project();
  SnapshotPtr snapshot() { return snapshots_.latest(controls_in(form_)); }
  /// For the same, once it has been changed.
  [[nodiscard]] DeckOptions options() const;

  /// The game's folder, and the one in it for pictures.
  [[nodiscard]] std::filesystem::path root() const;
  [[nodiscard]] std::filesystem::path art_folder() const { return root() / "art"; }
  /// Puts the uploaded picture into the folder, under the form's `file` or a like name, and gives its path.
  std::filesystem::path keep_picture(const std::filesystem::path& folder);
  [[nodiscard]] std::string_view upload() const { return upload_; }

  /// Lays out the game as the revision would leave it. Throws if that has more errors than the game has now. If the
  /// revision is `of_data` alone, only the cards whose fields differ are laid out.
  std::shared_ptr<const ShownDeck> try_out(bool of_data);
  /// After that: the cards that look different, as the page has them, and how many are gone.
  [[nodiscard]] const List& changed_cards() const { return changed_cards_; }
  [[nodiscard]] std::size_t lost_cards() const { return lost_cards_; }

 private:
  /// The tab's controls and the server's flags are not saved, and may hide a fault.
  void try_unseen(const Project& seen) const;

  const ServedDeck& deck_;
  SnapshotCache& snapshots_;
  const Arguments& form_;
  std::string_view upload_;
  Revision revision_;
  std::shared_ptr<const ShownDeck> earlier_;
  std::optional<OpenProject> open_;
  List changed_cards_;
  std::size_t lost_cards_ = 0;
};

/// Those of a deck's cards whose faces are not those of the card with their id in `before`, which may be null.
List cards_that_differ(const ShownDeck& deck, const ShownDeck* before);

}  // namespace deckle
