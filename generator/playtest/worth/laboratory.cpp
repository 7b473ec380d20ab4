#include "playtest/worth/laboratory.hpp"

#include <unordered_map>

namespace deckle {

Copies::Copies(const CardRefs& all) : cards(all) {
  std::unordered_map<std::string, std::size_t> seen;
  for (const Card* card : all) {
    const std::string kind = card->set + '/' + card->group + Value(card->fields).to_json();
    first.push_back(seen.try_emplace(kind, first.size()).first->second);
  }
}

std::size_t Pool::other_than(std::size_t kind, Random& random) const {
  const std::size_t place = random.below(kinds.size() - 1);
  return kinds[place] < kind ? kinds[place] : kinds[place + 1];
}

bool Laboratory::finish(Match& changed, std::size_t worker) const {
  if (has_given_up_) return false;
  try {
    game_.play(changed, worker);
    return true;
  } catch (const Error&) {
    // A script need not be ready for a deck that it was never given.
    if (changed.has_run_away) has_given_up_ = true;
    return false;
  }
}

std::optional<Fork> Laboratory::fork(const Match& match, std::size_t decision, Random& random,
                                     std::size_t worker) const {
  const Decision& made = match.decisions[decision];
  const std::size_t option = random.below(made.options);
  Tally tally(figures_);
  Match one = games_.match(setup_, match.number - games_.first, tally);
  Match other = one;
  one.overruling = {decision, option};
  other.overruling = {decision, (option + 1 + random.below(made.options - 1)) % made.options};
  if (!finish(one, worker) || !finish(other, worker)) return std::nullopt;
  const auto branch = [&](const Match& here, const Match& there) -> Fork::Branch {
    if (!here.overruling->card) return {};
    const std::size_t kind = copies_.first[*here.overruling->card];
    const auto times = [&](const Play& play) {
      return play.seat == made.seat && copies_.first[play.card] == kind ? static_cast<double>(play.times) : 0;
    };
    return {kind, sum_of(here.played, times), sum_of(there.played, times)};
  };
  return Fork{{branch(one, other), branch(other, one)}, one.win_of(made.seat) - other.win_of(made.seat)};
}

std::vector<Exchange> Laboratory::exchange(const Match& match, const std::vector<Replacement>& replacements,
                                           const Decks& decks, std::size_t worker) const {
  using enum Exchange::Result;
  Tally tally(figures_);
  Match changed = games_.match(setup_, match.number - games_.first, tally);
  changed.replacements = replacements;
  const bool has_finished = finish(changed, worker);
  return mapped(replacements, [&](const Replacement& replacement) -> Exchange {
    if (!has_finished) return {failed};
    const Play* before = find_by(match.played, replacement.card, &Play::card);
    const Play* after = find_by(changed.played, replacement.card, &Play::card);
    if (before && after && before->seat != after->seat) return {went_elsewhere};
    const Play* owner = before ? before : after;
    if (const auto& deck = decks[replacement.card]; deck && !owner)
      owner = find_by(match.played, deck, [&](const Play& play) { return decks[play.card]; });
    if (!owner) return {ownerless};
    return {before && after ? played_twice : owned, match.win_of(owner->seat) - changed.win_of(owner->seat)};
  });
}

}  // namespace deckle
