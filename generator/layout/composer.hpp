#pragma once

#include "core/limit_passed.hpp"
#include "layout/layers/pieces.hpp"
#include "layout/placed_layer.hpp"
#include "layout/room.hpp"
#include "scene/scene.hpp"
#include "text/typesetter.hpp"

namespace deckle {

/// Stage 2: turns a template and a card's names into a Scene. It evaluates the template into elements, measures them,
/// and places them. One per thread.
class Composer {
 public:
  /// `cards` may compose with this very one.
  Composer(Assets& assets, CardPictures cards) : assets_(assets), cards_(std::move(cards)) {}

  /// A layer that fails is recorded in `problems`, and the others go on. `scatter_seed` is the default seed of
  /// the face's `scatter` layers. Each `same_size` is held to `sizes`, and then lowers it. Too many items, or too deep
  /// a `use`, throws a LimitPassed. Without `styles`, it has the deck's.
  Scene compose(const Template& layout, const Cut& cut, const Scope& scope, const Hash& scatter_seed,
                SharedSizes& sizes, Diagnostics& problems, const Styles* styles = nullptr);
  /// One layer by itself, within `room`.
  std::vector<Item> compose(const Layer& layer, Size room, const Styles& styles, const Scope& scope,
                            Diagnostics& problems);
  /// How wide it would be in so much room, which may be more than that.
  double width_of(const Layer& layer, Size room, const Styles& styles, const Scope& scope, Diagnostics& problems);

  /// The layers of the next face go on `trace` as they are placed, but not those of the cards that it shows.
  void trace_on(std::vector<PlacedLayer>* trace) { trace_ = trace; }

  [[nodiscard]] Assets& assets() const { return assets_; }
  [[nodiscard]] const CardPictures& cards() const { return cards_; }
  Typesetter& typesetter();

 private:
  Assets& assets_;
  CardPictures cards_;
  std::vector<PlacedLayer>* trace_ = nullptr;
  /// Made for the first text, since loading fonts takes a while.
  std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace deckle
