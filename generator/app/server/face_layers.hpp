#pragma once

#include "app/server/snapshot.hpp"
#include "input/yaml/edit.hpp"

namespace deckle {

/// The layers of the face that a form names by `card` and `side`.
class FaceLayers {
 public:
  /// Something about a layer that the page shows, and may change.
  struct Property {
    /// One of its keys, or a side of its box. The second colour of a gradient is `fill.2`.
    std::string name;
    /// Which control it gets: length, points, number, color, font, flag or choice.
    std::string type;
    /// In millimetres or points, or as #rrggbb. Nothing if it has none.
    Value value{};
    /// What the key came to.
    Value raw{};
    /// It comes from an expression or a style, and so from somewhere else than this layer.
    bool is_borrowed = false;

    /// Of a colour, as two hex digits.
    [[nodiscard]] std::string alpha() const { return parse_color(raw.to_text()).value_or(black).hex().substr(7); }
  };

  /// Throws if the deck has no such card.
  FaceLayers(std::shared_ptr<const ShownDeck> deck, const Arguments& form);

  /// For the page. Its types are in page/parts.js.
  [[nodiscard]] Value describe() const;

  [[nodiscard]] const ShownDeck& deck() const { return *deck_; }
  [[nodiscard]] const Card& card() const { return *card_; }
  [[nodiscard]] const Cut& cut() const { return deck_->open.project.deck().group_of(*card_).look.cut; }
  /// The one that the deck names for this face.
  [[nodiscard]] const Template& own_template() const;
  [[nodiscard]] const std::vector<PlacedLayer>& all() const { return layers_; }
  /// By its place in the description. Throws if there is none.
  [[nodiscard]] const PlacedLayer& layer(const std::string& number) const;
  /// Null at the top.
  [[nodiscard]] const PlacedLayer* outer_of(const PlacedLayer& layer) const;
  /// Whether a stack places it, and that runs to the right.
  [[nodiscard]] bool flows_right(const PlacedLayer& layer) const;
  /// Nothing if it has none of that name.
  [[nodiscard]] static std::optional<Property> property_of(const PlacedLayer& layer, const std::string& name);
  /// Its own name, or that of the part around it, or else its kind.
  [[nodiscard]] std::string title_of(const PlacedLayer& layer) const;

 private:
  std::shared_ptr<const ShownDeck> deck_;
  const Card* card_ = nullptr;
  Side side_;
  std::vector<PlacedLayer> layers_;
};

/// Where a layer stands in its file.
YamlPath path_of(const Layer& layer);

}  // namespace deckle
