#pragma once

#include "app/server/layer_properties.hpp"
#include "app/server/snapshot.hpp"

namespace deckle {

/// The layers of the face that a form names by `card` and `side`.
class FaceLayers {
 public:
  /// Throws if the deck has no such card.
  FaceLayers(std::shared_ptr<const ShownDeck> deck, const Arguments& form);

  /// For the page. Its types are in page/layers.js.
  Value describe();

  /// By its place in that description. Throws if there is none.
  [[nodiscard]] const PlacedLayer& layer(const std::string& number) const;
  [[nodiscard]] LayerProperties properties_of(const PlacedLayer& layer) const;

 private:
  std::shared_ptr<const ShownDeck> deck_;
  Cut cut_;
  std::vector<PlacedLayer> layers_;
};

}  // namespace deckle
