#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace deckle {

/// What is slow to make again, up to a total weight. That which was used longest ago goes first. Thread-safe.
template <typename Item>
class Recent {
 public:
  using Pointer = std::shared_ptr<const Item>;

  /// The latest `fewest` stay, whatever they weigh.
  explicit Recent(std::size_t most_weight, std::size_t fewest = 1) : most_weight_(most_weight), fewest_(fewest) {}

  /// Null if it is not there.
  Pointer find(std::uint64_t key) {
    const std::scoped_lock lock(mutex_);
    const auto found = places_.find(key);
    if (found == places_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found->second);
    return kept_.front().item;
  }

  /// If it is not there, `make` gives the item, and `weigh` its weight.
  template <typename Make, typename Weigh>
  Pointer get(std::uint64_t key, const Make& make, const Weigh& weigh) {
    if (Pointer found = find(key)) return found;
    const Pointer made = std::make_shared<const Item>(make());
    return add(key, made, weigh(*made));
  }

  Pointer add(std::uint64_t key, Pointer item, std::size_t weight) {
    const std::scoped_lock lock(mutex_);
    if (places_.contains(key)) return item;
    places_[key] = kept_.insert(kept_.begin(), {key, item, weight});
    for (weight_ += weight; weight_ > most_weight_ && kept_.size() > fewest_; kept_.pop_back()) {
      weight_ -= kept_.back().weight;
      places_.erase(kept_.back().key);
    }
    return item;
  }

 private:
  struct Kept {
    std::uint64_t key;
    Pointer item;
    std::size_t weight;
  };

  std::size_t most_weight_;
  std::size_t fewest_;
  std::mutex mutex_;
  std::list<Kept> kept_;
  std::unordered_map<std::uint64_t, typename std::list<Kept>::iterator> places_;
  std::size_t weight_ = 0;
};

}  // namespace deckle
