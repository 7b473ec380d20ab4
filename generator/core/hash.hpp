#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace deckle {

/// SplitMix64's finaliser: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31U);
}

/// A 64-bit hash that is the same on every machine. Seeds and lock files depend on it, so it must not change.
class Hash {
 public:
  Hash& add(std::uint64_t number);
  Hash& add(std::string_view bytes);
  /// Hashes to a thousandth, so that the last bits of floating-point arithmetic do not matter.
  Hash& add_rounded(double number);

  [[nodiscard]] std::uint64_t value() const { return state_; }
  [[nodiscard]] std::string hex() const;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace deckle
