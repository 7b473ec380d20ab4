#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/hash.hpp"

namespace deckle {

/// A SplitMix64 stream. The standard library's shuffles and distributions differ between compilers; these do not.
class Random {
 public:
  explicit Random(const Hash& key) : state_(key.value()) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15ULL); }

  /// Uniform in [0, bound), for a bound of 1 or more.
  std::size_t below(std::size_t bound) {
    const std::uint64_t range = bound;
    std::uint64_t bits = next();
    // The lowest (2^64 mod range) values would favour small results.
    while (bits < range && bits < (0 - range) % range) bits = next();
    return bits % range;
  }

  /// Uniform in [0, 1).
  double unit() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }

  double between(double low, double high) { return low + (high - low) * unit(); }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace deckle
