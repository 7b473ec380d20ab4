#include "playtest/worth/worth.hpp"

namespace deckle {

Estimate Worth::estimate(std::size_t among) const {
  if (!obstacle.empty()) return {};
  const double reach = errors_for(among, Contrasts::heaps) * standing.error;
  const auto within = [](double worth) { return std::clamp(worth, -1.0, 1.0); };
  return {within(standing.value), Interval{within(standing.value - reach), within(standing.value + reach)}};
}

Experiments::Experiments(const Game& game, const Setup& setup, const Games& games, const Copies& copies,
                         std::optional<std::size_t> focus, const Progress& progress)
    : games_(games),
      copies_(copies),
      focus_(focus),
      laboratory_(game, setup, games, copies),
      design_(design_experiments(game, setup, games, copies, laboratory_, progress)),
      pool_of_(copies.cards.size()),
      contrasts_(copies.cards.size() + design_.questions.size()) {
  for (const Pool& pool : design_.pools) {
    for (const std::size_t card : pool.cards) pool_of_[card] = &pool;
    exchanged_.insert(exchanged_.end(), pool.cards.begin(), pool.cards.end());
  }
  if (!focus) return;
  exchanged_ = pool_of_[*focus] ? pool_of_[*focus]->cards : std::vector<std::size_t>();
  if (!exchanged_.empty()) design_.questions.clear();
}

std::vector<Contrast> Experiments::run(const Match& match, std::size_t worker) const {
  Random random(Hash(games_.key).add("experiment").add(match.number));
  std::vector<Contrast> found;
  const auto keep = [&](const std::optional<Contrast>& contrast) {
    if (contrast) found.push_back(*contrast);
  };
  // A fork plays two games, and an exchange one. Either way, it comes to five for every four.
  if (needs_decisions() && (exchanged_.empty() || random.below(2) == 0)) {
    if (random.below(8) < 5) keep(fork(match, random, worker));
  } else if (!exchanged_.empty()) {
    for (std::size_t left = random.below(4) == 0 ? 2 : 1; left > 0; --left) keep(exchange(match, random, worker));
  }
  return found;
}

std::optional<Contrast> Experiments::fork(const Match& match, Random& random, std::size_t worker) const {
  const auto& questions = design_.questions;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < match.decisions.size(); ++place) {
    if (std::ranges::binary_search(questions, match.decisions[place].question)) places.push_back(place);
  }
  if (places.empty()) return std::nullopt;
  const std::size_t place = places[random.below(places.size())];
  const std::optional<Fork> fork = laboratory_.fork(match, place, random, worker);
  if (!fork) return std::nullopt;
  const auto question = std::ranges::lower_bound(questions, match.decisions[place].question) - questions.begin();
  const auto things = mapped(fork->branches, [&](const Fork::Branch& branch) {
    const bool is_measured = branch.kind && design_.is_chosen[*branch.kind];
    return is_measured ? *branch.kind : copies_.cards.size() + static_cast<std::size_t>(question);
  });
  if (things[0] == things[1]) return std::nullopt;
  // It stands for all such decisions of its game; otherwise those that end a game early would count for more.
  return Contrast{things[0], things[1], fork->gain, static_cast<double>(places.size())};
}

std::optional<Contrast> Experiments::exchange(const Match& match, Random& random, std::size_t worker) const {
  std::vector<std::size_t> played;
  for (const Play& play : match.played) {
    if (pool_of_[play.card] && (!focus_ || pool_of_[play.card] == pool_of_[*focus_])) played.push_back(play.card);
  }
  std::ranges::sort(played);
  played.erase(std::unique(played.begin(), played.end()), played.end());

  // In a large deck, most cards take no part in a game. So those that did are favoured, and the weight makes up for it.
  const double favour = played.empty() || 3 * played.size() > exchanged_.size() ? 0 : 0.6;
  std::size_t card =
      random.unit() < favour ? played[random.below(played.size())] : exchanged_[random.below(exchanged_.size())];
  const auto all = static_cast<double>(exchanged_.size());
  const bool was_played = std::ranges::binary_search(played, card);
  double weight = 1 / (1 - favour + (was_played ? favour * all / static_cast<double>(played.size()) : 0));
  std::size_t other = pool_of_[card]->other_than(copies_.first[card], random);
  if (focus_ && copies_.first[card] != copies_.first[*focus_]) {
    other = copies_.first[*focus_];
    if (random.below(2) == 0) std::tie(card, other, weight) = std::tuple(*focus_, copies_.first[card], 1);
  }
  const std::optional<std::size_t>& deck = design_.decks[card];
  const Play* mate =
      deck ? find_by(match.played, deck, [&](const Play& play) { return design_.decks[play.card]; }) : nullptr;
  const auto [result, gain] =
      laboratory_.exchange(match, {card, other}, mate ? std::optional(mate->seat) : std::nullopt, worker);
  if (result != Exchange::Result::owned && result != Exchange::Result::played_twice) return std::nullopt;
  return Contrast{copies_.first[card], other, gain, weight};
}

std::vector<Worth> Experiments::worths() const {
  constexpr std::size_t enough_experiments = 30;
  const std::vector<Standing> standings = contrasts_.standings(copies_.cards.size());
  std::vector<Worth> worths;
  for (std::size_t card = 0; card < copies_.cards.size(); ++card) {
    Worth& worth = worths.emplace_back(Worth{standings[copies_.first[card]], {}, design_.is_chosen[card]});
    if (laboratory_.has_given_up()) {
      worth = {{}, "with another card or another choice, a game does not end"};
    } else if (worth.standing.experiments < enough_experiments) {
      worth.obstacle = design_.obstacles[card].empty() ? "it took part in too few experiments; play more games"
                                                       : design_.obstacles[card];
    }
  }
  return worths;
}

}  // namespace deckle
