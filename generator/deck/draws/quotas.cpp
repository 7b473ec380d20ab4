#include "deck/draws/quotas.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace deckle {

std::vector<Quota> share_out(const std::vector<double>& weights, std::size_t cards,
                             const std::vector<std::size_t>& used, Random& random) {
  // Shares are compared in billionths of a card, so that equal ones tie exactly.
  constexpr std::int64_t whole_card = 1'000'000'000;
  const double total_weight = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto share = [&](std::size_t value, std::size_t of) {
    return std::llround(weights[value] / total_weight * static_cast<double>(of) * whole_card);
  };
  const std::size_t dealt_before = std::accumulate(used.begin(), used.end(), std::size_t{0});

  std::vector<Quota> quotas(weights.size());
  std::vector<std::int64_t> behind(weights.size());
  std::vector<std::size_t> contenders;
  std::size_t remainders = cards;
  for (std::size_t value = 0; value < weights.size(); ++value) {
    const auto floor = static_cast<std::size_t>(share(value, cards) / whole_card);
    quotas[value] = {floor, floor, floor};
    remainders -= floor;
    behind[value] = share(value, dealt_before + cards) - static_cast<std::int64_t>(used[value] + floor) * whole_card;
    if (share(value, cards) % whole_card != 0) contenders.push_back(value);
  }
  if (remainders == 0) return quotas;

  random.shuffle(contenders);
  std::ranges::stable_sort(contenders, std::greater(), [&](std::size_t value) { return behind[value]; });
  const std::int64_t last_served = behind[contenders.at(remainders - 1)];
  for (std::size_t rank = 0; rank < contenders.size(); ++rank) {
    Quota& quota = quotas[contenders[rank]];
    if (rank < remainders) ++quota.target;
    if (dealt_before == 0 || behind[contenders[rank]] == last_served) {
      ++quota.most;
    } else {
      quota.least = quota.most = quota.target;
    }
  }
  return quotas;
}

}  // namespace deckle
