#pragma once

#include "input/yaml/edit.hpp"
#include "layout/placed_layer.hpp"

namespace deckle {

/// What the page shows of a layer and may change: `x`, `y`, `width` and `height` in millimetres within its parent, its
/// colours, and a text's `size` in points. It must not outlive the layer or the document.
class LayerProperties {
 public:
  struct Property {
    std::string name;
    /// A number, or a colour as #rrggbb; nothing if it has neither.
    Value value;
    /// As the template has it; empty if it does not.
    std::string written{};
    /// Why it cannot be changed; empty if it can.
    std::string obstacle{};
  };

  /// The face may have reached the layer's file through a `use`.
  LayerProperties(const PlacedLayer& placed, bool is_in_use);

  [[nodiscard]] const std::vector<Property>& all() const { return properties_; }
  /// What is written after the key that gives it its kind, such as a text or a file.
  [[nodiscard]] std::string content() const;
  /// What gives the named properties these values, each in the unit that it has. Throws if one cannot be changed.
  [[nodiscard]] std::vector<YamlChange> changes_for(const std::map<std::string, std::string>& wanted) const;

 private:
  [[nodiscard]] YamlPath path_of(const std::string& key) const;
  /// The place where a side of the box is written, if it is.
  [[nodiscard]] std::optional<YamlPath> path_of_side(std::size_t side) const;
  [[nodiscard]] const PlacedLayer::Key* find_key(const std::string& key) const;
  void add_side(std::size_t side, bool is_in_use);
  void add_key(const std::string& key);

  const PlacedLayer& placed_;
  const Node& root_;
  YamlPath path_;
  /// The key that holds its box, if it has one.
  std::string box_key_ = "box";
  std::vector<Property> properties_;
};

}  // namespace deckle
