#pragma once

#include "core/limit_passed.hpp"
#include "layout/assets.hpp"
#include "scene/scene.hpp"
#include "text/typesetter.hpp"

namespace deckle {

/// Stage 2: turns a template and a card's names into a Scene. One per thread.
class Composer {
 public:
  explicit Composer(Assets& assets) : assets_(assets) {}

  /// A layer that fails is recorded in `problems`, and the others go on. `scatter_seed` is the default seed of
  /// the face's `scatter` layers. Too many items, or too deep a `use`, throws a LimitPassed.
  Scene compose(const Template& layout, const Cut& cut, const Scope& scope, const Hash& scatter_seed,
                Diagnostics& problems);

  Typesetter& typesetter();

 private:
  Assets& assets_;
  /// Made for the first text, since loading fonts takes a while.
  std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace deckle
