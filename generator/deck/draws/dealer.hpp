#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "deck/draws/quotas.hpp"

namespace deckle {

/// A card that is waiting for a value.
struct Seat {
  /// Cards of one family should get different values.
  std::optional<std::size_t> family;
  /// The value that it had before, and the price of giving it another.
  std::optional<std::size_t> kept;
  std::int64_t price = 0;
};

bool keeps_any(const std::vector<Seat>& seats);

/// How often each family holds each value.
class Holdings {
 public:
  explicit Holdings(std::size_t values) : values_(values) {}

  [[nodiscard]] std::int64_t count(std::size_t family, std::size_t value) const;
  void add(std::size_t family, std::size_t value, std::int64_t change) { counts_[family * values_ + value] += change; }

 private:
  std::size_t values_;
  std::unordered_map<std::size_t, std::int64_t> counts_;
};

/// A value for each seat, within the quotas. Repeats within a family, counting those in `earlier`, are as few
/// as can be; then kept values stay where they can; the rest is random.
std::vector<std::size_t> deal_values(const std::vector<Quota>& quotas, const std::vector<Seat>& seats,
                                     const Holdings& earlier, Random& random);

/// 1 for `marks` of the seats and 0 for the others. The families' numbers of marks, counting those in `earlier`, are
/// as equal as their sizes allow; then kept values stay where they can; the rest is random.
std::vector<std::size_t> spread_marks(std::size_t marks, const std::vector<Seat>& seats, const Holdings& earlier,
                                      Random& random);

}  // namespace deckle
