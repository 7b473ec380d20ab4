#include "deck/draws/pick_repair.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace deckle {
namespace {

using Counts = std::vector<std::int64_t>;

/// Lets go of kept hands, the most troublesome first, until the open cards can bring the draw into balance.
class HandRepair {
 public:
  HandRepair(const PickProblem& problem, const std::vector<KeptHand>& kept, Random& random)
      : problem_(problem),
        kept_(kept),
        random_(random),
        given_(kept.size()),
        counts_(problem.penalties.size()),
        picks_(count_picks(problem)),
        budget_(3'000'000 + 40 * picks_),
        level_(highest_level(problem.penalties, picks_)) {
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t card = 0; card < kept.size(); ++card) {
      const auto& hand = kept[card].hand;
      if (!hand || hand->size() != problem.takes[card]) continue;
      if (problem.distinct && has_repeat(*hand)) continue;
      if (problem.unique && !seen.insert(problem.key_of(*hand)).second) continue;
      given_[card] = &*hand;
      holders_.push_back(card);
      count(*hand, 1, counts_);
    }
  }

  std::optional<std::vector<Hand>> run() {
    for (; budget_ > 0 && !holders_.empty(); let_one_go()) {
      if (imbalance(counts_) > 0) continue;
      if (auto hands = fill_open_cards()) return hands;
    }
    return std::nullopt;
  }

 private:
  static void count(const Hand& hand, std::int64_t change, Counts& counts) {
    for (const std::size_t option : hand) counts[option] += change;
  }

  /// How many of these picks must go before the remaining picks could balance the draw; 0 if none.
  std::int64_t imbalance(const Counts& counts) {
    const std::int64_t open = picks_ - std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    const std::int64_t lowest = picks_ == 0 ? level_ : std::max(level_ - problem_.margin, level_ - picks_);
    std::int64_t best = picks_;
    // `level` is the lowest score at the end.
    for (std::int64_t level = level_; level >= lowest && best > 0 && budget_ > 0; --level) {
      std::int64_t over = 0;
      std::int64_t under = 0;
      for (std::size_t option = 0; option < counts.size(); ++option) {
        const std::int64_t least = level - problem_.penalties[option];
        over += std::max<std::int64_t>(0, counts[option] - std::max<std::int64_t>(0, least + problem_.margin + 1));
        under += std::max<std::int64_t>(0, least - counts[option]);
      }
      budget_ -= 1 + std::ssize(counts) / 4;
      if (picks_to_reach(problem_.penalties, level + problem_.margin + 1) >= picks_) {
        best = std::min(best, over + std::max<std::int64_t>(0, under - open));
      }
    }
    return best;
  }

  std::optional<std::vector<Hand>> fill_open_cards() {
    constexpr int attempts = 24;
    PickProblem trial = problem_;
    for (int attempt = 0; attempt < attempts && budget_ > 0; ++attempt) {
      const std::int64_t allowance = 1'000 + 4 * picks_;
      std::int64_t left = allowance;
      auto hands = complete_hands(trial, given_, random_, left);
      budget_ -= allowance - left;
      Counts counts(counts_.size());
      for (std::size_t card = 0; hands && card < hands->size(); ++card) {
        count((*hands)[card], 1, counts);
        kept_[card].restore_order((*hands)[card], problem_);
      }
      if (hands && imbalance(counts) == 0) return hands;
      // Only the end must be within the margin. A tighter one catches up sooner, and a looser one is more often unique.
      trial.margin = static_cast<std::int64_t>(
          random_.below(static_cast<std::size_t>(std::min<std::int64_t>(problem_.margin, 8)) + 3));
    }
    return std::nullopt;
  }

  void let_one_go() {
    constexpr std::size_t candidates = 40;
    const std::int64_t before = imbalance(counts_);
    std::optional<std::tuple<bool, std::int64_t, std::int64_t, std::size_t>> best;
    for (std::size_t place = 0; place < std::min(candidates, holders_.size()); ++place) {
      std::swap(holders_[place], holders_[place + random_.below(holders_.size() - place)]);
      const std::size_t card = holders_[place];
      count(*given_[card], -1, counts_);
      const std::int64_t after = imbalance(counts_);
      count(*given_[card], 1, counts_);
      const std::tuple rank{after >= before, kept_[card].price, after, place};
      best = best ? std::min(*best, rank) : rank;
    }
    std::swap(holders_[std::get<3>(*best)], holders_.back());
    count(*std::exchange(given_[holders_.back()], nullptr), -1, counts_);
    holders_.pop_back();
  }

  const PickProblem& problem_;
  const std::vector<KeptHand>& kept_;
  Random& random_;
  std::vector<const Hand*> given_;
  /// The cards that still have their old hand, and the options in those hands.
  std::vector<std::size_t> holders_;
  Counts counts_;
  std::int64_t picks_;
  std::int64_t budget_;
  std::int64_t level_;
};

/// The price of the old hands that are gone.
std::int64_t loss(const std::vector<KeptHand>& kept, const std::vector<Hand>& hands) {
  std::int64_t total = 0;
  for (std::size_t card = 0; card < kept.size(); ++card) {
    if (kept[card].hand && kept[card].hand != hands[card]) total += kept[card].price;
  }
  return total;
}

}  // namespace

std::optional<std::vector<Hand>> repair_hands(const PickProblem& problem, const std::vector<KeptHand>& kept,
                                              Random& random) {
  auto hands = HandRepair(problem, kept, random).run();
  if (hands && loss(kept, *hands) == 0) return hands;
  auto repaired = repair_options(problem, kept, random);
  return repaired && (!hands || loss(kept, *repaired) < loss(kept, *hands)) ? repaired : hands;
}

std::vector<Hand> rough_hands(const PickProblem& problem, const std::vector<KeptHand>& kept, Random& random) {
  std::vector<const Hand*> given(kept.size());
  for (std::size_t card = 0; card < kept.size(); ++card) {
    const auto& hand = kept[card].hand;
    if (hand && hand->size() == problem.takes[card]) given[card] = &*hand;
  }
  // Without `distinct` and `unique` there are no dead ends.
  std::int64_t budget = INT64_MAX;
  return complete_hands({problem.penalties, problem.takes, problem.margin, false, false, problem.ring}, given, random,
                        budget)
      .value();
}

}  // namespace deckle
