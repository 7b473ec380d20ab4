#include "deck/draws/picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_set>
#include <utility>

#include "core/lists.hpp"
#include "core/strings.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// The options in order of score, so that the eligible ones are always the first few.
class Scoreboard {
 public:
  explicit Scoreboard(std::vector<std::int64_t> scores)
      : scores_(std::move(scores)), order_(indices(scores_.size())), places_(scores_.size()) {
    std::ranges::stable_sort(order_, {}, [&](std::size_t option) { return scores_[option]; });
    for (std::size_t place = 0; place < order_.size(); ++place) places_[order_[place]] = place;
  }

  [[nodiscard]] std::size_t eligible(std::int64_t margin) const {
    return count_up_to(scores_[order_.front()] + margin);
  }
  [[nodiscard]] std::size_t at(std::size_t place) const { return order_[place]; }

  void raise(std::size_t option) {
    move(option, count_up_to(scores_[option]) - 1);
    ++scores_[option];
  }

  void lower(std::size_t option) {
    move(option, count_up_to(scores_[option] - 1));
    --scores_[option];
  }

 private:
  [[nodiscard]] std::size_t count_up_to(std::int64_t score) const {
    const auto end = std::ranges::upper_bound(order_, score, {}, [&](std::size_t option) { return scores_[option]; });
    return static_cast<std::size_t>(end - order_.begin());
  }

  void move(std::size_t option, std::size_t place) {
    const std::size_t other = order_[place];
    std::swap(order_[place], order_[places_[option]]);
    std::swap(places_[option], places_[other]);
  }

  std::vector<std::int64_t> scores_;
  std::vector<std::size_t> order_;
  std::vector<std::size_t> places_;
};

class Search {
 public:
  Search(const PickProblem& problem, Random& random, std::int64_t& budget)
      : problem_(problem),
        random_(random),
        budget_(budget),
        board_(problem.penalties),
        in_hand_(problem.penalties.size()) {}

  std::optional<std::vector<Hand>> run(const std::vector<const Hand*>& given) {
    std::vector<Hand> hands(given.size());
    std::vector<std::size_t> open;
    for (std::size_t card = 0; card < given.size(); ++card) {
      if (!given[card]) {
        open.push_back(card);
        continue;
      }
      for (const std::size_t option : *given[card]) push(option);
      hands[card] = accept();
    }
    std::size_t furthest = 0;
    std::size_t dead_ends = 0;
    for (std::size_t done = 0; done < open.size();) {
      if (draw_hand(problem_.takes[open[done]])) {
        hands[open[done++]] = accept();
        if (done > furthest) dead_ends = 0;
        furthest = std::max(furthest, done);
        continue;
      }
      if (done == 0 || budget_ <= 0) return std::nullopt;
      // The longer one place stays blocked, the further back its cause may lie.
      const std::size_t reach = std::min(done, 1 + dead_ends++ / 4);
      for (std::size_t back = 1 + random_.below(reach); back > 0; --back) take_back(hands[open[--done]]);
    }
    return hands;
  }

 private:
  void push(std::size_t option) {
    --budget_;
    board_.raise(option);
    ++in_hand_[option];
    hand_.push_back(option);
  }

  void pop() {
    board_.lower(hand_.back());
    --in_hand_[hand_.back()];
    hand_.pop_back();
  }

  Hand accept() {
    if (problem_.unique) seen_.insert(problem_.key_of(hand_));
    for (const std::size_t option : hand_) in_hand_[option] = 0;
    return std::exchange(hand_, {});
  }

  void take_back(const Hand& hand) {
    seen_.erase(problem_.key_of(hand));
    if (problem_.ring) used_up_.erase(multiset_key(hand));
    for (const std::size_t option : hand) board_.lower(option);
  }

  [[nodiscard]] bool allowed(std::size_t option) const { return !problem_.distinct || in_hand_[option] == 0; }
  [[nodiscard]] bool is_new(const Hand& hand) const {
    return !problem_.unique || !seen_.contains(problem_.key_of(hand));
  }

  /// Whether the full hand can be had. A ring is put into a random order that no other card has.
  bool finish_hand() {
    if (!problem_.ring) return is_new(hand_);
    if (used_up_.contains(multiset_key(hand_))) return false;
    Hand ring = hand_;
    random_.shuffle(ring);
    for (const Hand first = ring; !is_new(ring);) {
      std::ranges::next_permutation(ring);
      if (ring == first) used_up_.insert(multiset_key(ring));
      if (ring == first || (budget_ -= std::ssize(ring)) <= 0) return false;
    }
    hand_ = std::move(ring);
    return true;
  }

  bool draw_hand(std::size_t take) {
    constexpr int quick_tries = 8;
    for (int attempt = 0; attempt < quick_tries; ++attempt) {
      // With `distinct`, a pick that is already in the hand is thrown again.
      for (std::size_t throws = 0; hand_.size() < take && throws < quick_tries * take; ++throws) {
        const std::size_t option = board_.at(random_.below(board_.eligible(problem_.margin)));
        if (allowed(option)) push(option);
      }
      if (hand_.size() == take && finish_hand()) return true;
      --budget_;
      while (!hand_.empty()) pop();
    }
    std::unordered_set<std::uint64_t> visited;
    return try_every_hand(take, visited);
  }

  bool try_every_hand(std::size_t take, std::unordered_set<std::uint64_t>& visited) {
    if (hand_.size() == take) return finish_hand();
    Hand options(board_.eligible(problem_.margin));
    for (std::size_t place = 0; place < options.size(); ++place) options[place] = board_.at(place);
    random_.shuffle(options);
    budget_ -= std::ssize(options);
    for (const std::size_t option : options) {
      if (budget_ <= 0 || !allowed(option)) continue;
      push(option);
      budget_ -= std::ssize(hand_) / 16;
      if (visited.insert(multiset_key(hand_)).second && try_every_hand(take, visited)) return true;
      pop();
    }
    return false;
  }

  const PickProblem& problem_;
  Random& random_;
  std::int64_t& budget_;
  Scoreboard board_;
  Hand hand_;
  std::vector<std::size_t> in_hand_;
  std::unordered_set<std::uint64_t> seen_;
  /// The options of which every ring is taken.
  std::unordered_set<std::uint64_t> used_up_;
};

/// n choose k, or `enough` if it is at least that.
std::size_t combinations(std::size_t n, std::size_t k, std::size_t enough) {
  k = std::min(k, n - k);
  std::size_t result = 1;
  for (std::size_t i = 1; i <= k && result < enough; ++i) result = result * (n - k + i) / i;
  return std::min(result, enough);
}

/// How many different hands there are, or `enough` if there are at least that many.
std::size_t count_hands(const PickProblem& problem, std::size_t options, std::size_t take, std::size_t enough) {
  if (take == 0) return 1;
  if (!problem.ring) return combinations(problem.distinct ? options : options + take - 1, take, enough);
  // By Burnside's lemma, it is the average number of lists that a turn leaves as they are. With `distinct`, only the
  // turn by nothing leaves any.
  std::size_t lists = 0;
  for (std::size_t turn = 0; turn < (problem.distinct ? 1 : take); ++turn) {
    std::size_t unchanged = 1;
    for (std::size_t place = 0; place < std::gcd(turn, take) && unchanged < enough * take; ++place)
      unchanged *= options - (problem.distinct ? place : 0);
    lists += unchanged;
  }
  return std::min(lists / take, enough);
}

/// How many options can become eligible at all, before the picks run out.
std::size_t reachable_options(const PickProblem& problem, std::int64_t picks) {
  std::vector<std::int64_t> penalties = problem.penalties;
  std::sort(penalties.begin(), penalties.end());
  std::size_t below = 0;
  std::int64_t their_sum = 0;
  for (std::size_t option = 0; option < penalties.size(); ++option) {
    const std::int64_t level = penalties[option] - problem.margin;
    while (penalties[below] < level) their_sum += penalties[below++];
    if (level * static_cast<std::int64_t>(below) - their_sum >= picks) return option;
  }
  return penalties.size();
}

}  // namespace

std::int64_t count_picks(const PickProblem& problem) {
  return static_cast<std::int64_t>(std::accumulate(problem.takes.begin(), problem.takes.end(), std::size_t{0}));
}

std::optional<PickFailure> disprove_by_counting(const PickProblem& problem) {
  const std::size_t options = reachable_options(problem, count_picks(problem));
  const bool held_back = options < problem.penalties.size();
  const std::string supply = counted(options, "option") + (held_back ? " that the penalties let through" : "");
  const std::string more = held_back ? "lower the penalties" : "add options";
  std::map<std::size_t, std::size_t> cards_by_take;
  for (const std::size_t take : problem.takes) ++cards_by_take[take];
  for (const auto& [take, cards] : cards_by_take) {
    if (problem.distinct && take > options) {
      return PickFailure{fmt::format("a card cannot take {} different ones from {}", take, supply),
                         more + ", lower 'take', or drop 'distinct'"};
    }
    const std::size_t hands = count_hands(problem, options, take, cards);
    if (problem.unique && hands < cards) {
      return PickFailure{fmt::format("{} must differ, but taking {} from {} gives only {}", counted(cards, "card"),
                                     take, supply, counted(hands, problem.ring ? "different ring" : "combination")),
                         more + ", make fewer cards, or drop 'unique'"};
    }
  }
  return std::nullopt;
}

std::uint64_t multiset_key(const Hand& hand) {
  return sum_of(hand, [](std::size_t option) { return Hash().add(option).value(); });
}

std::uint64_t ring_key(const Hand& hand) {
  // Two starts race for the least turn. A mismatch rules out the loser, and all that it had matched.
  const std::size_t size = hand.size();
  std::size_t first = 0;
  std::size_t second = 1;
  for (std::size_t matched = 0; std::max({first, second, matched}) < size;) {
    const std::size_t a = hand[(first + matched) % size];
    const std::size_t b = hand[(second + matched++) % size];
    if (a == b) continue;
    (a > b ? first : second) += std::exchange(matched, 0);
    if (first == second) ++second;
  }
  Hash key;
  for (std::size_t place = 0; place < size; ++place) key.add(hand[(std::min(first, second) + place) % size]);
  return key.value();
}

bool has_repeat(const Hand& hand) { return std::set(hand.begin(), hand.end()).size() < hand.size(); }

std::int64_t picks_to_reach(const std::vector<std::int64_t>& penalties, std::int64_t level) {
  return sum_of(penalties, [&](std::int64_t penalty) { return std::max<std::int64_t>(0, level - penalty); });
}

std::int64_t highest_level(const std::vector<std::int64_t>& penalties, std::int64_t picks) {
  std::int64_t low = std::ranges::min(penalties);
  for (std::int64_t high = low + picks + 1; high - low > 1;) {
    const std::int64_t middle = low + (high - low) / 2;
    (picks_to_reach(penalties, middle) <= picks ? low : high) = middle;
  }
  return low;
}

std::optional<std::vector<Hand>> complete_hands(const PickProblem& problem, const std::vector<const Hand*>& given,
                                                Random& random, std::int64_t& budget) {
  return Search(problem, random, budget).run(given);
}

std::optional<std::vector<Hand>> pick_balanced(const PickProblem& problem, Random& random, std::int64_t patience) {
  std::int64_t budget = patience + 8 * count_picks(problem);
  return complete_hands(problem, std::vector<const Hand*>(problem.takes.size()), random, budget);
}

}  // namespace deckle
