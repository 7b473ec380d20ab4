#pragma once

#include <unordered_set>

#include "project/reprint/changes.hpp"

namespace deckle {

/// Pairs a project's selected cards with the printed ones of its lock().
class Comparison {
 public:
  explicit Comparison(const Project& project);

  /// The printed cards of the sets that this run is not about.
  [[nodiscard]] const std::vector<const LockedCard*>& others() const { return others_; }
  /// May be called once. It leaves out the documents.
  Changes run(const std::vector<Faces>& faces, const std::vector<CardLook>& looks);

 private:
  /// Whether a printed card belongs to what this run is about.
  [[nodiscard]] bool is_compared(const LockedCard& card, const Card* heir) const;
  /// Strikes off a printed card for each of `faces` that has one with its look, and gives the places of the rest.
  std::vector<std::size_t> not_on_the_table(const std::vector<Faces>& faces, const std::vector<CardLook>& looks);
  /// The card that leaves the box for this one: its own, or if another card now uses that, the other's.
  const LockedCard* replaced_by(const Card& card);

  const Project& project_;
  const Lock& lock_;
  std::vector<const LockedCard*> others_;
  std::unordered_map<const Card*, const LockedCard*> predecessors_;
  /// The printed cards that no card of the deck looks like, so far.
  std::unordered_set<const LockedCard*> unmatched_;
  /// Printed cards that stay in the box as another card than they were.
  std::unordered_map<const LockedCard*, const Card*> borrowers_;
};

}  // namespace deckle
