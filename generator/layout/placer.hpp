#pragma once

#include "layout/layer_view.hpp"
#include "layout/measurer.hpp"
#include "layout/placed_layer.hpp"

namespace deckle {

/// The last step of layout: puts the elements of one face in their places, as the items of a Scene.
class Placer {
 public:
  /// `scatter_seed` is the default seed of the face's `scatter` layers. Each layer that is placed goes on `trace`, if
  /// there is one.
  Placer(Measurer& measurer, const Hash& scatter_seed, std::vector<PlacedLayer>* trace = nullptr)
      : measurer_(measurer), scatter_seed_(scatter_seed), trace_(trace) {}

  /// Draws an element where its own keys put it. If it fails, that is recorded, and it is left out.
  void draw(const Element& element, const Frame& outer, std::vector<Item>& items);

  /// The least that each `same_size` came to.
  [[nodiscard]] const SharedSizes& sizes() const { return sizes_; }
  [[nodiscard]] const std::vector<Path>& overflows() const { return overflows_; }

 private:
  void note_place(const LayerView& view, const Frame& parent);
  void note_overflow(const LayerView& view);
  /// Without `measured`, it is measured in `room`.
  void draw_in(const Element& element, const Frame& parent, const Box& box, const Measured* measured, const Room& room,
               std::vector<Item>& items);
  void draw_content(const LayerView& view, const Measured& measured, std::vector<Item>& items);
  void draw_stack(const LayerView& view, const Content& content, std::vector<Item>& items);
  void draw_children(const LayerView& view, std::vector<Item>& items);
  void draw_miniature(const LayerView& view, const Cut& cut, std::vector<Item>& items);
  void note_size(const Element& element, double size);

  Measurer& measurer_;
  Hash scatter_seed_;
  std::vector<PlacedLayer>* trace_;
  std::vector<Path> overflows_;
  std::size_t scatters_ = 0;
  SharedSizes sizes_;
};

}  // namespace deckle
