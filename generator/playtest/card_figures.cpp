#include "playtest/card_figures.hpp"

#include <algorithm>

namespace deckle {
namespace {

using Plays = std::vector<std::pair<std::size_t, std::size_t>>;

/// Calls `visit` with each card, its wins over its seats, and those seats' plays. A seat counts once.
template <typename Visit>
void for_each_card(Plays& plays, const std::vector<double>& wins, Visit visit) {
  std::ranges::sort(plays);
  plays.erase(std::unique(plays.begin(), plays.end()), plays.end());
  for (auto first = plays.begin(), last = first; first != plays.end(); first = last) {
    Ratio ratio{0, 0};
    for (; last != plays.end() && last->first == first->first; ++last) ratio.add({wins[last->second]});
    visit(first->first, ratio, std::span(first, last));
  }
}

}  // namespace

Copies::Copies(const CardRefs& all) : cards(all) {
  std::unordered_map<std::string, std::size_t> seen;
  for (const Card* card : all) {
    const std::string kind = card->set + '/' + card->group + Value(card->fields).to_json();
    first.push_back(seen.try_emplace(kind, first.size()).first->second);
  }
}

void CardSamples::add(const Match& match, const std::vector<double>& wins, const Copies& copies) {
  Plays plays = match.played;
  for_each_card(plays, wins, [&](std::size_t card, Ratio ratio, auto) { cards_[card].add(ratio); });
  for (auto& play : plays) play.first = copies.first[play.first];
  seats_.resize(wins.size(), {0, 0});
  for_each_card(plays, wins, [&](std::size_t card, Ratio ratio, auto own) {
    Kind& kind = kinds_[card];
    kind.wins.add(ratio);
    kind.plays_by_seat.resize(wins.size());
    for (const auto& [_, seat] : own) {
      ++kind.plays_by_seat[seat];
      seats_[seat].add({wins[seat]});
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

CardFindings CardSamples::findings(const Copies& copies, std::size_t games) const {
  const Figure share{"", "", Figure::Scale::share};
  CardFindings found{{}, kinds_.size()};
  std::vector<CardRefs> alike(copies.cards.size());
  for (std::size_t card = 0; card < copies.cards.size(); ++card) {
    const Sample sample = value_at(cards_, card).value_or(Sample());
    found.cards.push_back({copies.cards[card], share_of(sample.games(), games), sample.estimate(share)});
    alike[copies.first[card]].push_back(copies.cards[card]);
  }
  for (std::size_t card = 0; card < alike.size(); ++card) {
    if (!kinds_.contains(card)) continue;
    const Kind& kind = kinds_.at(card);
    Standout standout{alike[card], kind.wins.estimate_among(kinds_.size())};
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      if (kind.plays_by_seat[seat] == 0) continue;
      standout.usual += kind.plays_by_seat[seat] / kind.wins.sum().whole * seats_[seat].part / seats_[seat].whole;
    }
    // Rounding must not make a card stand out where every game is won.
    constexpr double rounding = 1e-9;
    const auto& interval = standout.win_rate.interval;
    if (interval && (interval->low > standout.usual + rounding || interval->high < standout.usual - rounding)) {
      found.standouts.push_back(std::move(standout));
    }
  }
  std::ranges::stable_sort(found.standouts, std::greater(), &Standout::lead);
  return found;
}

}  // namespace deckle
