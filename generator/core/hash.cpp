#include "core/hash.hpp"

#include <fmt/format.h>

#include <cmath>

namespace deckle {

Hash& Hash::add(std::uint64_t number) {
  state_ = scramble((state_ ^ number) + 0x9E3779B97F4A7C15ULL);
  return *this;
}

Hash& Hash::add(std::string_view bytes) {
  add(bytes.size());
  for (std::size_t start = 0; start < bytes.size(); start += 8) {
    std::uint64_t word = 0;
    for (const char byte : bytes.substr(start, 8)) word = (word << 8U) | static_cast<unsigned char>(byte);
    add(word);
  }
  return *this;
}

Hash& Hash::add_rounded(double number) {
  // The nudge moves the point where rounding flips away from round figures such as 1.5875.
  constexpr double nudge = 0.0137;
  return add(static_cast<std::uint64_t>(std::llround(number * 1000 + nudge)));
}

std::string Hash::hex() const { return fmt::format("{:016x}", state_); }

}  // namespace deckle
