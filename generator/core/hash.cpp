#include "core/hash.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstring>

#include "core/bytes.hpp"

namespace deckle {

Hash& Hash::add(std::uint64_t number) {
  state_ = scramble((state_ ^ number) + 0x9E3779B97F4A7C15ULL);
  return *this;
}

Hash& Hash::add(std::string_view bytes) {
  add(bytes.size());
  // A copy, which the compiler can keep in a register.
  Hash hash = *this;
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    hash.add(std::endian::native == std::endian::big ? word : __builtin_bswap64(word));
  }
  if (!bytes.empty()) hash.add(number_at(bytes, 0, bytes.size()));
  return *this = hash;
}

Hash& Hash::add_rounded(double number) {
  // The nudge moves the point where rounding flips away from round figures such as 1.5875.
  constexpr double nudge = 0.0137;
  return add(static_cast<std::uint64_t>(std::llround(number * 1000 + nudge)));
}

std::string Hash::hex() const { return fmt::format("{:016x}", state_); }

}  // namespace deckle
