#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_set>

#include "deck/draws/pick_repair.hpp"

namespace deckle {
namespace {

class OptionRepair {
 public:
  OptionRepair(const PickProblem& problem, const std::vector<KeptHand>& kept, Random& random)
      : problem_(problem),
        kept_(kept),
        random_(random),
        hands_(kept.size()),
        counts_(problem.penalties.size()),
        picks_(count_picks(problem)),
        budget_(3'000'000 + 200 * picks_) {}

  std::optional<std::vector<Hand>> run() {
    std::map<std::int64_t, std::vector<std::size_t>> by_price;
    for (std::size_t card = 0; card < kept_.size(); ++card) {
      const auto& hand = kept_[card].hand;
      (hand && put(card, *hand) ? by_price[kept_[card].price] : spoiled_).push_back(card);
    }
    choose_level();
    for (const std::size_t card : spoiled_) {
      if (!fill(card)) return std::nullopt;
    }
    stir();
    for (auto& entry : by_price) spoil(entry.second);
    if (error_ > 0) return std::nullopt;
    for (const std::size_t card : spoiled_) kept_[card].restore_order(hands_[card], problem_);
    return std::move(hands_);
  }

 private:
  struct Change {
    std::size_t place;
    std::size_t option;
  };

  /// The counts that an option may end with, if the lowest score is `level`.
  [[nodiscard]] std::int64_t least(std::size_t option, std::int64_t level) const {
    return std::max<std::int64_t>(0, level - problem_.penalties[option]);
  }
  [[nodiscard]] std::int64_t most(std::size_t option, std::int64_t level) const {
    return least(option, level + problem_.margin + 1);
  }

  [[nodiscard]] std::int64_t error_of(std::size_t option, std::int64_t change) const {
    const std::int64_t count = counts_[option] + change;
    return std::max({std::int64_t{0}, least(option, level_) - count, count - most(option, level_)});
  }

  [[nodiscard]] std::int64_t gain(std::size_t option, std::int64_t change) const {
    return error_of(option, 0) - error_of(option, change);
  }

  void count(std::size_t option, std::int64_t change) {
    error_ -= gain(option, change);
    counts_[option] += change;
  }

  /// Takes the level at which the fewest kept picks must go.
  void choose_level() {
    const auto sum = [&](const auto& term) {
      std::int64_t total = 0;
      for (std::size_t option = 0; option < counts_.size(); ++option) total += std::max<std::int64_t>(0, term(option));
      return total;
    };
    const std::int64_t open = picks_ - std::accumulate(counts_.begin(), counts_.end(), std::int64_t{0});
    // The higher the level, the fewer picks are too many and the more are missing. The best is where the two meet.
    const auto over = [&](std::int64_t level) {
      return sum([&](std::size_t o) { return counts_[o] - most(o, level); });
    };
    const auto under = [&](std::int64_t level) {
      return sum([&](std::size_t o) { return least(o, level) - counts_[o]; }) - open;
    };
    const auto picks_for = [&](std::int64_t level) { return picks_to_reach(problem_.penalties, level); };
    std::int64_t low = *std::min_element(problem_.penalties.begin(), problem_.penalties.end());
    for (std::int64_t high = low + picks_ + 1; high - low > 1;) {
      const std::int64_t middle = low + (high - low) / 2;
      const bool has_room_below = picks_for(middle + problem_.margin) >= picks_;
      const bool is_better = !has_room_below || under(middle) < over(middle - 1);
      (picks_for(middle) <= picks_ && is_better ? low : high) = middle;
    }
    level_ = low;
    error_ = sum([&](std::size_t option) { return error_of(option, 0); });
  }

  /// False if the rules forbid the hand.
  bool put(std::size_t card, const Hand& hand) {
    if (hand.size() != problem_.takes[card]) return false;
    if (problem_.distinct && has_repeat(hand)) return false;
    if (problem_.unique && !seen_.insert(problem_.key_of(hand)).second) return false;
    for (const std::size_t option : hand) count(option, 1);
    hands_[card] = hand;
    return true;
  }

  /// Gives a card any hand that the rules allow.
  bool fill(std::size_t card) {
    const std::size_t take = problem_.takes[card];
    while ((budget_ -= 10) > 0) {
      Hand hand;
      while (hand.size() < take && (budget_ -= 1 + std::ssize(hand) / 16) > 0) {
        const std::size_t option = random_.below(counts_.size());
        if (!problem_.distinct || std::find(hand.begin(), hand.end(), option) == hand.end()) hand.push_back(option);
      }
      if (put(card, hand)) return true;
    }
    return false;
  }

  [[nodiscard]] std::int64_t gain(std::size_t card, Change change) const {
    const std::size_t old = hands_[card][change.place];
    return old == change.option ? 0 : gain(old, -1) + gain(change.option, 1);
  }

  bool allows(std::size_t card, Change change) {
    Hand hand = hands_[card];
    budget_ -= std::ssize(hand);
    if (problem_.distinct && std::find(hand.begin(), hand.end(), change.option) != hand.end()) return false;
    hand[change.place] = change.option;
    return !problem_.unique || !seen_.contains(problem_.key_of(hand));
  }

  /// Returns the change that undoes it.
  Change make(std::size_t card, Change change) {
    Hand& hand = hands_[card];
    const Change undo{change.place, hand[change.place]};
    if (problem_.unique) seen_.erase(problem_.key_of(hand));
    count(undo.option, -1);
    count(hand[change.place] = change.option, 1);
    if (problem_.unique) seen_.insert(problem_.key_of(hand));
    return undo;
  }

  /// Makes the best change to each place of a hand. Returns the changes that undo that, the last first.
  std::vector<Change> improve(std::size_t card) {
    std::vector<Change> undo;
    for (std::size_t step = 0; step < hands_[card].size() && error_ > 0; ++step) {
      std::optional<Change> best;
      std::int64_t best_gain = 0;
      const std::size_t start = random_.below(counts_.size());
      for (std::size_t place = 0; place < hands_[card].size() && budget_ > 0; ++place) {
        budget_ -= std::ssize(counts_);
        for (std::size_t next = 0; next < counts_.size(); ++next) {
          const Change change{place, (start + next) % counts_.size()};
          if (gain(card, change) <= best_gain || !allows(card, change)) continue;
          best = change;
          best_gain = gain(card, change);
        }
      }
      if (!best) break;
      undo.insert(undo.begin(), make(card, *best));
    }
    return undo;
  }

  /// Changes the spoiled cards at random, never for the worse. That finds gains which take several changes.
  void stir() {
    constexpr std::size_t tries_per_card = 40;
    for (const std::size_t card : spoiled_) improve(card);
    for (std::size_t tries = tries_per_card * spoiled_.size(); tries > 0 && error_ > 0 && --budget_ > 0; --tries) {
      const std::size_t card = spoiled_[random_.below(spoiled_.size())];
      if (hands_[card].empty()) continue;
      const Change change{random_.below(hands_[card].size()), random_.below(counts_.size())};
      if (gain(card, change) >= 0 && allows(card, change)) make(card, change);
    }
  }

  /// Changes as few of these cards as it can, by taking first those that gain most.
  void spoil(std::vector<std::size_t>& cards) {
    random_.shuffle(cards);
    for (std::int64_t wanted = error_ + 1; wanted > 0 && error_ > 0 && budget_ > 0;) {
      std::int64_t next_best = 0;
      std::vector<std::size_t> spared;
      for (const std::size_t card : cards) {
        const std::int64_t before = error_;
        const std::vector<Change> undo = improve(card);
        if (before - error_ >= wanted) {
          spoiled_.push_back(card);
          continue;
        }
        next_best = std::max(next_best, before - error_);
        for (const Change change : undo) make(card, change);
        spared.push_back(card);
      }
      cards = std::move(spared);
      wanted = next_best;
      stir();
    }
  }

  const PickProblem& problem_;
  const std::vector<KeptHand>& kept_;
  Random& random_;
  std::vector<Hand> hands_;
  /// The cards that have lost their old hand, and are free to change again.
  std::vector<std::size_t> spoiled_;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<std::int64_t> counts_;
  std::int64_t picks_;
  std::int64_t budget_;
  std::int64_t level_ = 0;
  /// How far the counts are from what the level allows, in all.
  std::int64_t error_ = 0;
};

}  // namespace

std::optional<std::vector<Hand>> repair_options(const PickProblem& problem, const std::vector<KeptHand>& kept,
                                                Random& random) {
  return OptionRepair(problem, kept, random).run();
}

}  // namespace deckle
