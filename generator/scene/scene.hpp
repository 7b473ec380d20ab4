#pragma once

#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "core/face.hpp"
#include "core/hash.hpp"
#include "core/source.hpp"
#include "core/warning.hpp"
#include "scene/art.hpp"
#include "scene/text.hpp"

namespace deckle {

struct Item;

/// The silhouette of some items, under them. Its item's transform scales these lengths, and does not turn them, so
/// that all shadows on a face fall one way.
struct Shadow {
  Point offset;
  /// As in CSS: twice the standard deviation.
  double blur = 0;
  Color color;
};

/// Items that are clipped, faded or shaded together. Its item's transform does not apply to them.
struct ItemGroup {
  std::vector<Item> items;
  std::optional<Path> clip{};
  double opacity = 1;
  /// A whole card drawn small, as an example: not held to the rules for text on a card.
  bool is_miniature = false;
  std::optional<Shadow> shadow{};
};

struct Item {
  std::variant<Shape, Text, Picture, ItemGroup> content;
  /// To millimetres from the top left corner of the trim.
  Transform transform{};
  /// The layer that made it.
  Location where{};
  /// What preflight keeps quiet about.
  Warnings allowed{};
};

/// One face of a card with everything resolved. PDF, PNG, preflight and diff all read this, so they agree.
struct Scene {
  Cut cut;
  std::vector<Item> items{};
  std::map<SourcePtr, Hash> templates{};
  /// The boxes of layers whose content does not fit. That is an error, so only the live preview shows such a face.
  std::vector<Path> overflows{};
};

/// Calls `visit` for every item, each group before what is in it.
template <typename Visit>
void for_each_item(const std::vector<Item>& items, const Visit& visit) {
  for (const Item& item : items) {
    visit(item);
    if (const auto* group = std::get_if<ItemGroup>(&item.content)) for_each_item(group->items, visit);
  }
}

/// Groups count, and so does what is in them.
inline std::size_t count_items(const std::vector<Item>& items) {
  std::size_t count = 0;
  for_each_item(items, [&](const Item& /*item*/) { ++count; });
  return count;
}

}  // namespace deckle
