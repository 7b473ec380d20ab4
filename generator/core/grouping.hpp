#pragma once

#include <algorithm>
#include <vector>

namespace deckle {

/// The items in groups of equal keys, both in the order that they come. For a handful of distinct keys.
template <typename Item, typename KeyOf>
std::vector<std::vector<Item>> grouped_by(const std::vector<Item>& items, const KeyOf& key_of) {
  std::vector<std::vector<Item>> groups;
  for (const Item& item : items) {
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&](const auto& group) { return key_of(group.front()) == key_of(item); });
    (same == groups.end() ? groups.emplace_back() : *same).push_back(item);
  }
  return groups;
}

}  // namespace deckle
