#include "deck/lock/traits.hpp"

#include <algorithm>
#include <tuple>

#include "core/hash.hpp"

namespace deckle {
namespace {

/// Bounds the comparisons for each entry, which keeps the whole near-linear.
constexpr std::size_t most_holders = 16;

/// The entries that hold each value.
class ValueIndex {
 public:
  explicit ValueIndex(const std::vector<Pairable>& entries) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
      for (const Trait& trait : *entries[index].traits) {
        auto& holders = by_value_[key(entries[index], trait)];
        if (holders.size() <= most_holders && (holders.empty() || holders.back() != index)) holders.push_back(index);
      }
    }
  }

  /// Those that share the entry's rarest values.
  [[nodiscard]] std::vector<std::size_t> near(const Pairable& entry) const {
    std::vector<const std::vector<std::size_t>*> lists;
    for (const Trait& trait : *entry.traits) {
      const auto found = by_value_.find(key(entry, trait));
      if (found != by_value_.end() && found->second.size() <= most_holders) lists.push_back(&found->second);
    }
    std::stable_sort(lists.begin(), lists.end(), [](const auto* a, const auto* b) { return a->size() < b->size(); });
    std::vector<std::size_t> all;
    for (const auto* list : lists) {
      if (all.size() >= most_holders) break;
      for (const std::size_t holder : *list) {
        if (std::find(all.begin(), all.end(), holder) == all.end()) all.push_back(holder);
      }
    }
    return all;
  }

 private:
  static std::uint64_t key(const Pairable& entry, const Trait& trait) {
    return Hash().add(entry.family).add(trait.value).value();
  }

  std::unordered_map<std::uint64_t, std::vector<std::size_t>> by_value_;
};

bool lower_value(const Trait& a, const Trait& b) { return std::tie(a.value, a.name) < std::tie(b.value, b.name); }

}  // namespace

Traits traits_of(const Map& fields) {
  Traits traits = mapped(fields, [](const Map::Entry& field) {
    const Hash named = Hash().add(field.first);
    const bool is_text = field.second.text() != nullptr && field.second.truthy();
    return Trait{named.value(), (is_text ? Hash() : Hash(named)).add(field.second.to_json()).value(), is_text};
  });
  std::sort(traits.begin(), traits.end());
  return traits;
}

const Trait* find_trait(const Traits& traits, std::uint64_t name) {
  const auto found = std::lower_bound(traits.begin(), traits.end(), Trait{name});
  return found != traits.end() && found->name == name ? &*found : nullptr;
}

void TraitMatcher::count(const Traits& traits) {
  for (const Trait& trait : traits) ++counts_[trait.value];
}

double TraitMatcher::weight(const Trait& trait) const {
  // A title says more than a serial number, which a spreadsheet renumbers.
  return (trait.is_text ? 2.0 : 1.0) / static_cast<double>(counts_.at(trait.value));
}

TraitMatcher::Comparison TraitMatcher::compare(const Traits& now, const Traits& before, const Traits& by_value) const {
  Comparison result;
  for (const Trait& trait : now) {
    if (const Trait* old = find_trait(before, trait.name)) {
      (old->value == trait.value ? result.shared : result.differing) += weight(*old);
      continue;
    }
    const auto renamed = std::lower_bound(by_value.begin(), by_value.end(), Trait{0, trait.value}, lower_value);
    if (renamed != by_value.end() && renamed->value == trait.value && !find_trait(now, renamed->name)) {
      result.shared += weight(*renamed);
    }
  }
  return result;
}

std::vector<std::pair<std::size_t, std::size_t>> TraitMatcher::pair(const std::vector<Pairable>& now,
                                                                    const std::vector<Pairable>& before,
                                                                    Threshold least) const {
  const ValueIndex index(before);
  std::vector<Traits> by_value;
  for (const Pairable& entry : before) {
    Traits& traits = by_value.emplace_back(*entry.traits);
    std::sort(traits.begin(), traits.end(), lower_value);
  }
  // How unlike, how far apart, and the two positions.
  std::vector<std::tuple<double, std::size_t, std::size_t, std::size_t>> ranked;
  for (std::size_t a = 0; a < now.size(); ++a) {
    for (const std::size_t b : index.near(now[a])) {
      const auto [shared, differing] = compare(*now[a].traits, *before[b].traits, by_value[b]);
      if (shared == 0 || shared < least.weight || shared < least.share * (shared + differing)) continue;
      const auto [low, high] = std::minmax(now[a].place, before[b].place);
      ranked.emplace_back(differing - shared, high - low, a, b);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<bool> now_paired(now.size());
  std::vector<bool> before_paired(before.size());
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (const auto& [unlikeness, distance, a, b] : ranked) {
    if (now_paired[a] || before_paired[b]) continue;
    now_paired[a] = before_paired[b] = true;
    pairs.emplace_back(a, b);
  }
  return pairs;
}

}  // namespace deckle
