#include "playtest/card_figures.hpp"

#include <algorithm>
#include <map>

namespace deckle {
namespace {

using Plays = std::vector<std::pair<std::size_t, std::size_t>>;

/// Calls `visit` with each card, its wins over its seats, and those seats' plays. A seat counts once.
template <typename Visit>
void for_each_card(Plays& plays, const Match& match, Visit visit) {
  std::ranges::sort(plays);
  plays.erase(std::unique(plays.begin(), plays.end()), plays.end());
  for (auto first = plays.begin(), last = first; first != plays.end(); first = last) {
    Ratio ratio{0, 0};
    for (; last != plays.end() && last->first == first->first; ++last) ratio.add({match.win_of(last->second)});
    visit(first->first, ratio, std::span(first, last));
  }
}

/// The worths that are ordinary in each circle. One very strong card raises the mean, which must not make all the
/// others too weak; so they reach from the mean to the median. Such a card also bends the others' worths a little,
/// where it is not the same in all situations; so they reach a tenth of its lead further.
std::map<std::size_t, Interval> ordinary_worths(const std::vector<Standing>& standings) {
  std::map<std::size_t, std::vector<double>> circles;
  for (const Standing& standing : standings) circles[standing.circle].push_back(standing.value);
  std::map<std::size_t, Interval> ordinary;
  for (auto& [circle, values] : circles) {
    std::ranges::sort(values);
    const double median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    const double slack = std::max(values.back() - median, median - values.front()) / 10;
    ordinary[circle] = {std::min(median - slack, 0.0), std::max(median + slack, 0.0)};
  }
  return ordinary;
}

}  // namespace

const Standout* CardFindings::standout_of(const Card* card) const {
  return find_by(standouts, true, [&](const Standout& each) { return std::ranges::binary_search(each.cards, card); });
}

std::vector<std::pair<std::string, CardRefs>> CardFindings::unmeasured() const {
  std::vector<std::pair<std::string, CardRefs>> reasons;
  for (const auto& alike : grouped_by(cards, [](const CardFinding& card) { return card.worth.obstacle; })) {
    const std::string_view obstacle = alike.front().worth.obstacle;
    if (!obstacle.empty()) reasons.emplace_back(obstacle, mapped(alike, &CardFinding::card));
  }
  return reasons;
}

void CardSamples::add(const Match& match, const Copies& copies) {
  Plays plays = mapped(match.played, [](const Play& play) { return std::pair(play.card, play.seat); });
  for_each_card(plays, match, [&](std::size_t card, Ratio ratio, auto) { cards_[card].add(ratio); });
  for (auto& play : plays) play.first = copies.first[play.first];
  seats_.resize(match.bots.size(), {0, 0});
  for_each_card(plays, match, [&](std::size_t card, Ratio ratio, auto own) {
    Kind& kind = kinds_[card];
    kind.wins.add(ratio);
    kind.plays_by_seat.resize(seats_.size());
    for (const auto& [_, seat] : own) {
      ++kind.plays_by_seat[seat];
      seats_[seat].add({match.win_of(seat)});
    }
  });
}

void CardSamples::merge(const CardSamples& other) {
  seats_.resize(std::max(seats_.size(), other.seats_.size()), {0, 0});
  for (std::size_t seat = 0; seat < other.seats_.size(); ++seat) seats_[seat].add(other.seats_[seat]);
  for (const auto& [card, sample] : other.cards_) cards_[card].merge(sample);
  for (const auto& [card, theirs] : other.kinds_) {
    Kind& kind = kinds_[card];
    kind.wins.merge(theirs.wins);
    kind.plays_by_seat.resize(seats_.size());
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) kind.plays_by_seat[seat] += theirs.plays_by_seat[seat];
  }
}

void CardSamples::add_win_rates(Standout& standout, std::size_t kind, std::size_t compared) const {
  if (!kinds_.contains(kind)) return;
  const auto& [wins, plays_by_seat] = kinds_.at(kind);
  standout.win_rate = wins.estimate_among(compared);
  standout.usual = 0;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (plays_by_seat[seat] > 0)
      *standout.usual += plays_by_seat[seat] / wins.sum().whole * seats_[seat].part / seats_[seat].whole;
  }
}

CardFindings CardSamples::findings(const Copies& copies, const std::vector<Worth>& worths, std::size_t games) const {
  const Figure share{"", "", Figure::Scale::share};
  CardFindings found;
  std::map<std::size_t, CardRefs> measured;
  for (std::size_t card = 0; card < copies.cards.size(); ++card) {
    const Sample sample = value_at(cards_, card).value_or(Sample());
    found.cards.push_back({copies.cards[card], share_of(sample.games(), games), sample.estimate(share), worths[card]});
    if (worths[card].obstacle.empty()) measured[copies.first[card]].push_back(copies.cards[card]);
  }
  found.compared = measured.size();
  const auto ordinary =
      ordinary_worths(mapped(measured, [&](const auto& kind) { return worths[kind.first].standing; }));
  for (const auto& [kind, cards] : measured) {
    // As if there were twice as many, since errors that are judged from few experiments are a little too small.
    Standout standout{cards, worths[kind].estimate(2 * found.compared)};
    const Interval& usual = ordinary.at(worths[kind].standing.circle);
    if (standout.worth.interval->low <= usual.high && standout.worth.interval->high >= usual.low) continue;
    add_win_rates(standout, kind, found.compared);
    found.standouts.push_back(std::move(standout));
  }
  std::ranges::stable_sort(found.standouts, std::greater(), &Standout::lead);
  return found;
}

}  // namespace deckle
