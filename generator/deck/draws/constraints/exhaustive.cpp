#include "deck/draws/constraints/exhaustive.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace deckle::puzzle {
namespace {

/// Steps to the next hands of the same sizes, as an odometer does. False after the last.
bool advance(Hands& hands, const CardDraws& card, const Puzzle& puzzle) {
  for (std::size_t slot = 0; slot < hands.size(); ++slot) {
    if (!hands[slot]) continue;
    Hand& hand = *hands[slot];
    for (auto place = hand.begin(); place != hand.end(); ++place) {
      if (*place + 1 == puzzle.accounts[card.accounts[slot]].options) continue;
      ++*place;
      std::fill(hand.begin(), place, puzzle.order_counts ? 0 : *place);
      return true;
    }
    std::ranges::fill(hand, 0);
  }
  return false;
}

/// Equal for choices that no rule can tell apart.
std::uint64_t effect_of(const Hands& hands, const Verdict& verdict) {
  Hash hash;
  for (const auto& hand : hands) hash.add(hand ? multiset_key(*hand) : 0);
  for (const std::size_t rule : verdict.broken) hash.add(rule);
  for (const Token& token : verdict.tokens) hash.add(token.rule).add(token.key);
  return hash.value();
}

}  // namespace

Exhaustive::Exhaustive(Judge& judge) : judge_(judge) {
  const std::int64_t end = judge.effort() + 1'000'000;
  std::map<std::uint64_t, std::size_t> by_shape;
  for (std::size_t card = 0; card < judge.puzzle().cards.size(); ++card) {
    const CardDraws& card_draws = judge.puzzle().cards[card];
    Hash shape = Hash().add(card_draws.data_key);
    for (const auto& hand : card_draws.start) shape.add(hand ? hand->size() + 1 : 0);
    if (const auto known = by_shape.find(shape.value()); known != by_shape.end()) {
      peers_[known->second].cards.push_back(card);
      continue;
    }
    Peers& peers = peers_.emplace_back(Peers{{card}, {}});
    if (!list_choices(card, end, peers)) {
      peers_.clear();
      return;
    }
    if (std::ranges::none_of(peers.choices, [](const Choice& choice) { return choice.verdict->personal; })) {
      by_shape.emplace(shape.value(), peers_.size() - 1);
    }
  }
}

bool Exhaustive::list_choices(std::size_t card, std::int64_t end, Peers& peers) {
  const CardDraws& card_draws = judge_.puzzle().cards[card];
  Hands hands = card_draws.start;
  for (std::size_t slot = 0; slot < hands.size(); ++slot) {
    if (judge_.puzzle().accounts[card_draws.accounts[slot]].windows.empty()) return false;
    if (hands[slot]) std::ranges::fill(*hands[slot], 0);
  }
  std::unordered_set<std::uint64_t> seen;
  for (bool more = true; more; more = advance(hands, card_draws, judge_.puzzle())) {
    judge_.spend(2);
    if (judge_.effort() > end) return false;
    const Verdict& verdict = judge_.verdict(card, hands);
    all_fit_ = all_fit_ && verdict.fits;
    if (verdict.fits && (seen.insert(effect_of(hands, verdict)).second || verdict.personal)) {
      peers.choices.push_back({hands, &verdict});
    }
  }
  return true;
}

Exhaustive::Result Exhaustive::run(const RuleSet& in_force) {
  constexpr std::size_t most_cards = 500;
  const Puzzle& puzzle = judge_.puzzle();
  if (peers_.empty()) return {};
  for (Peers& peers : peers_) {
    peers.allowed.clear();
    for (const Choice& choice : peers.choices) {
      const auto is_in_force = [&](std::size_t rule) { return in_force[rule]; };
      if (std::ranges::none_of(choice.verdict->broken, is_in_force)) peers.allowed.push_back(&choice);
    }
    if (peers.allowed.empty()) return {true};
  }
  for (std::size_t rule = 0; rule < in_force.size(); ++rule) {
    if (!in_force[rule] || puzzle.rules[rule] != Kind::unique) continue;
    if (const auto shortage = shortage_of(rule)) return {true, {}, shortage};
  }
  for (std::size_t account = 0; account < puzzle.accounts.size(); ++account) {
    if (in_force[puzzle.accounts[account].rule] && cannot_fill(account)) return {true};
  }
  if (puzzle.cards.size() > most_cards) return {};
  Assignment assignment(judge_, in_force);
  assignment.count_all_out();
  steps_left_ = 1'000'000;
  solution_.assign(puzzle.cards.size(), {});
  if (place(assignment, 0, 0, 0)) return {false, solution_};
  return {steps_left_ > 0};
}

std::optional<Shortage> Exhaustive::shortage_of(std::size_t rule) const {
  std::unordered_set<std::uint64_t> all_keys;
  std::size_t all_cards = 0;
  for (const Peers& peers : peers_) {
    std::unordered_set<std::uint64_t> keys;
    std::size_t bearers = 0;
    for (const Choice* choice : peers.allowed) {
      for (const Token& token : choice->verdict->tokens) {
        if (token.rule != rule) continue;
        keys.insert(token.key);
        ++bearers;
      }
    }
    if (bearers < peers.allowed.size()) continue;
    if (keys.size() < peers.cards.size()) return Shortage{peers.cards.size(), keys.size()};
    all_keys.merge(keys);
    all_cards += peers.cards.size();
  }
  return all_keys.size() < all_cards ? std::optional(Shortage{all_cards, all_keys.size()}) : std::nullopt;
}

bool Exhaustive::cannot_fill(std::size_t account) const {
  const Puzzle& puzzle = judge_.puzzle();
  // The fewest and the most of each option that the cards can hold together.
  std::vector<Quota> reach(puzzle.accounts[account].options);
  for (const Peers& peers : peers_) {
    struct Held {
      std::size_t choices = 0;
      Quota times{SIZE_MAX, 0};
    };
    std::map<std::size_t, Held> held;
    for (const Choice* choice : peers.allowed) {
      std::map<std::size_t, std::size_t> times;
      for (std::size_t slot = 0; slot < choice->hands.size(); ++slot) {
        if (puzzle.cards[peers.cards.front()].accounts[slot] != account) continue;
        for (const std::size_t option : choice->hands[slot].value_or(Hand())) ++times[option];
      }
      for (const auto& [option, count] : times) {
        Held& so_far = held[option];
        so_far = {so_far.choices + 1, {std::min(so_far.times.least, count), std::max(so_far.times.most, count)}};
      }
    }
    for (const auto& [option, all] : held) {
      reach[option].least += all.choices == peers.allowed.size() ? all.times.least * peers.cards.size() : 0;
      reach[option].most += all.times.most * peers.cards.size();
    }
  }
  return std::ranges::none_of(puzzle.accounts[account].windows, [&](const std::vector<Quota>& window) {
    return std::ranges::equal(window, reach, [](const Quota& wanted, const Quota& possible) {
      return wanted.least <= possible.most && possible.least <= wanted.most;
    });
  });
}

/// Peers take their choices in order, since any other order gives the same deck.
bool Exhaustive::place(Assignment& assignment, std::size_t group, std::size_t member, std::size_t first_choice) {
  if (group == peers_.size()) return assignment.faults() == 0;
  const Peers& peers = peers_[group];
  if (member == peers.cards.size()) return place(assignment, group + 1, 0, 0);
  const std::size_t card = peers.cards[member];
  for (std::size_t next = first_choice; next < peers.allowed.size() && --steps_left_ > 0; ++next) {
    const Choice& choice = *peers.allowed[next];
    assignment.count(card, choice.hands, *choice.verdict, 1);
    if (!assignment.is_dead_end() && place(assignment, group, member + 1, next)) {
      solution_[card] = choice.hands;
      return true;
    }
    assignment.count(card, choice.hands, *choice.verdict, -1);
  }
  return false;
}

}  // namespace deckle::puzzle
