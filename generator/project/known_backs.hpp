#pragma once

#include <deque>

#include "layout/template.hpp"
#include "project/faces.hpp"

namespace deckle {

/// The latest backs that one thread has laid out. Nothing random on a back depends on the card, so another card of the
/// group has the same one if it agrees in all that the template asked for.
class KnownBacks {
 public:
  /// If it knows the card's back: gives it to `faces`, and its warnings to `problems`.
  bool fill_in(Faces& faces, const Template& layout, Diagnostics& problems) const;
  void keep(const Faces& faces, const Template& layout, std::vector<Diagnostic> warnings);

 private:
  struct Known {
    const Template* layout;
    /// With no front.
    Faces faces;
  };

  std::deque<Known> known_;
};

}  // namespace deckle
