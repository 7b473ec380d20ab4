#pragma once

#include "layout/template.hpp"

namespace deckle {

/// Where one layer of a face came to lie, for pointing at it. It must not outlive its template.
struct PlacedLayer {
  /// A key's value, and whether it is written out rather than computed.
  struct Key {
    Setting setting;
    bool is_constant = false;
  };

  const Layer* layer = nullptr;
  /// 1 at the top, and one more for each layer around it.
  std::size_t depth = 0;
  /// With its offset.
  Box box;
  /// What its `box` is measured from.
  Box parent;
  /// From the coordinates of those two to the face's: with its own turn and scale, and without.
  Transform transform;
  Transform parent_transform;
  bool is_in_stack = false;
  Point offset{};
  /// A text's size, and what that came to once it had shrunk to fit.
  double asked_size = 0;
  double text_size = 0;
  /// Those that a person may want to change, also from a style.
  std::vector<Key> keys{};

  [[nodiscard]] const Key* find(std::string_view key) const {
    return find_by(keys, key, [](const Key& each) { return each.setting.key(); });
  }
};

}  // namespace deckle
