#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <vector>

/// Loops that are needed everywhere. A `part` is a function of an item, or one of its members.
namespace deckle {

template <typename Items, typename Part>
using PartOf = std::remove_cvref_t<std::invoke_result_t<const Part&, decltype(*std::begin(std::declval<Items&>()))>>;

/// That part of each item, in their order; as a `Made`, if one is named.
template <typename Made = void, typename Items, typename Part>
auto mapped(Items&& items, const Part& part) {
  std::vector<std::conditional_t<std::is_void_v<Made>, PartOf<Items, Part>, Made>> all;
  all.reserve(std::size(items));
  for (auto& item : items) all.emplace_back(std::invoke(part, item));
  return all;
}

/// 0, 1, 2 and so on: the places in a list of this length.
inline std::vector<std::size_t> indices(std::size_t count) {
  std::vector<std::size_t> all(count);
  std::iota(all.begin(), all.end(), std::size_t{0});
  return all;
}

template <typename Item, typename More>
std::vector<Item> concatenated(std::vector<Item> first, const More& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

template <typename Items, typename Test>
auto filtered(const Items& items, const Test& passes) {
  std::vector<typename Items::value_type> kept;
  std::copy_if(items.begin(), items.end(), std::back_inserter(kept), passes);
  return kept;
}

template <typename Items, typename Part>
auto sum_of(const Items& items, const Part& part) {
  PartOf<const Items, Part> sum{};
  for (const auto& item : items) sum += std::invoke(part, item);
  return sum;
}

/// It is never below 0.
template <typename Items, typename Part>
auto most_of(const Items& items, const Part& part) {
  PartOf<const Items, Part> most{};
  for (const auto& item : items) most = std::max(most, std::invoke(part, item));
  return most;
}

/// The first item whose part is `wanted`, or null.
template <typename Items, typename Wanted, typename Part>
auto* find_by(Items& items, const Wanted& wanted, const Part& part) {
  const auto found = std::ranges::find(items, wanted, part);
  return found == items.end() ? nullptr : &*found;
}

template <typename Entries, typename Name = typename Entries::key_type>
std::optional<typename Entries::mapped_type> value_at(const Entries& entries, const Name& name) {
  const auto found = entries.find(name);
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

/// The items in groups of equal keys, both in the order that they come. For a handful of distinct keys.
template <typename Item, typename KeyOf>
std::vector<std::vector<Item>> grouped_by(const std::vector<Item>& items, const KeyOf& key_of) {
  std::vector<std::vector<Item>> groups;
  for (const Item& item : items) {
    auto* same = find_by(groups, key_of(item), [&](const auto& group) { return key_of(group.front()); });
    (same ? *same : groups.emplace_back()).push_back(item);
  }
  return groups;
}

}  // namespace deckle
