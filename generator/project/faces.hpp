#pragma once

#include "core/diagnostic.hpp"
#include "input/expr/reading_scope.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {

/// What a face that shows `deckle.version` comes to.
struct VersionStamp {
  /// Of the face with one fixed text for the version, so that a lock never finds it changed by that.
  Fingerprints look;
  std::string version;
};

/// What a card looks like.
struct Faces {
  const Card* card = nullptr;
  std::shared_ptr<const Scene> front{};
  /// Other cards may have the very same.
  std::shared_ptr<const Scene> back{};
  /// What each side's template read of the card.
  CardReads front_reads{};
  CardReads back_reads{};
  std::optional<VersionStamp> front_stamp{};
  std::optional<VersionStamp> back_stamp{};
  /// Only when the run lists them: the texts on it that a translator would need.
  Names texts{};
  /// In its own words, where the run has one report for many cards.
  std::vector<Diagnostic> problems{};

  [[nodiscard]] const Scene* side(Side which) const { return (which == Side::front ? front : back).get(); }
};

}  // namespace deckle
