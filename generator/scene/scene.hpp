#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/face.hpp"
#include "core/source.hpp"
#include "core/warning.hpp"
#include "scene/art.hpp"
#include "scene/text.hpp"

namespace deckle {

struct Item;

/// Items that are clipped or faded together. Its item's transform applies to the clip alone.
struct ItemGroup {
  std::vector<Item> items;
  std::optional<Path> clip{};
  double opacity = 1;
  /// A whole card drawn small, as an example: not held to the rules for text on a card.
  bool is_miniature = false;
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
  std::set<SourcePtr> templates{};
};

/// Calls `visit` for every item, each group before what is in it.
template <typename Visit>
void for_each_item(const std::vector<Item>& items, const Visit& visit) {
  for (const Item& item : items) {
    visit(item);
    if (const auto* group = std::get_if<ItemGroup>(&item.content)) for_each_item(group->items, visit);
  }
}

}  // namespace deckle
