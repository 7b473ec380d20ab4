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
    const auto& deck = design_.decks[pool.cards.front()];
    if (deck && !focus &&
        std::ranges::all_of(pool.cards, [&](std::size_t card) { return design_.decks[card] == deck; }))
      private_pools_.push_back(&pool);
  }
  if (!focus) return;
  exchanged_ = pool_of_[*focus] ? pool_of_[*focus]->cards : std::vector<std::size_t>();
  if (!exchanged_.empty()) design_.questions.clear();
}

std::vector<Contrast> Experiments::run(const Match& match, std::size_t worker) const {
  Random random(Hash(games_.key).add("experiment").add(match.number));
  std::vector<Contrast> found;
  // A fork plays two games, and an exchange one. Either way, it comes to five for every four.
  if (needs_decisions() && (exchanged_.empty() || random.below(2) == 0)) {
    if (const auto contrast = random.below(8) < 5 ? fork(match, random, worker) : std::nullopt)
      found.push_back(*contrast);
  } else if (!exchanged_.empty()) {
    for (std::size_t left = random.below(4) == 0 ? 2 : 1; left > 0; --left) exchange(match, random, worker, found);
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

void Experiments::exchange(const Match& match, Random& random, std::size_t worker, std::vector<Contrast>& found) const {
  std::vector<std::size_t> played;
  for (const Play& play : match.played) {
    if (pool_of_[play.card] && (!focus_ || pool_of_[play.card] == pool_of_[*focus_])) played.push_back(play.card);
  }
  std::ranges::sort(played);
  played.erase(std::unique(played.begin(), played.end()), played.end());

  // In a large deck, most cards take no part in a game. So those that did are favoured, and the weight makes up for it.
  const double favour = played.empty() || 3 * played.size() > exchanged_.size() ? 0 : 0.8;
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
  std::vector<Replacement> replacements{{card, other}};
  // Where each card's owner is beyond doubt, one game serves several pools. Their exchanges are noise to each other.
  if (std::ranges::count(private_pools_, pool_of_[card]) > 0) {
    constexpr std::size_t most_others = 5;
    auto pools = filtered(private_pools_, [&](const Pool* pool) { return pool != pool_of_[card]; });
    random.shuffle(pools);
    for (const Pool* pool : std::span(pools).first(std::min(pools.size(), most_others))) {
      const std::size_t next = pool->cards[random.below(pool->cards.size())];
      replacements.push_back({next, pool->other_than(copies_.first[next], random)});
    }
  }
  const std::vector<Exchange> exchanges = laboratory_.exchange(match, replacements, design_.decks, worker);
  for (std::size_t place = 0; place < exchanges.size(); ++place) {
    const auto [result, gain] = exchanges[place];
    if (result == Exchange::Result::owned || result == Exchange::Result::played_twice)
      found.push_back(
          {copies_.first[replacements[place].card], replacements[place].other, gain, place == 0 ? weight : 1});
  }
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
