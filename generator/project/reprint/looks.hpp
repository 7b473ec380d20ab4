#pragma once

#include "project/pipeline.hpp"

/// What cards and documents look like, as a lock holds it.
namespace deckle {

struct FaceLook {
  /// Each is empty if there is no such face.
  std::string whole{};
  std::string without_shapes{};

  [[nodiscard]] bool is(const std::string& locked) const { return locked == whole || locked == without_shapes; }
};

struct CardLook {
  FaceLook front;
  FaceLook back;

  [[nodiscard]] bool is(const LockedCard& locked) const { return front.is(locked.front) && back.is(locked.back); }
};

/// One for each of its faces().
std::vector<CardLook> looks_of(const LaidOutDeck& laid_out);

class Inputs;

/// The fingerprints of the documents, and of the box if the deck has one: for a table with these sets, and on the
/// deck's own paper. That of one with an error is empty. `laid_out` has all its project's cards, and its documents.
Map document_looks(const LaidOutDeck& laid_out, const Names& sets, Inputs& inputs);

}  // namespace deckle
