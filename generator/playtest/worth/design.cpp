#include "playtest/worth/design.hpp"

#include <map>
#include <set>

#include "playtest/estimate.hpp"
#include "playtest/worth/contrasts.hpp"

namespace deckle {
namespace {

using GroupNames = std::set<std::string>;

/// What taking a card at one question does to how often it is played.
struct Question {
  Sample added_plays;
  double plays = 0;
  GroupNames groups;
  /// How many forks were tried here, and how many of them were between different cards, or a card and none.
  std::size_t forks = 0;
  std::size_t telling = 0;

  /// On average; 0 unless that is beyond doubt.
  [[nodiscard]] double adds() const {
    const Estimate added = added_plays.estimate({});
    return added_plays.games() >= 8 && added.interval->low > *added.value / 3 ? *added.value : 0;
  }
  [[nodiscard]] bool decides_play() const {
    return 2 * telling >= forks && adds() > 0 && added_plays.sum().part >= 0.75 * plays;
  }
};

class Pilot {
 public:
  Pilot(const Setup& setup, const Games& games, const Copies& copies, const Laboratory& laboratory,
        const Progress& progress)
      : setup_(setup), games_(games), copies_(copies), laboratory_(laboratory), progress_(progress) {}

  ExperimentDesign run(const Game& game) && {
    play(game);
    choose_at([](const Question& question) { return question.decides_play(); });
    Circles decks = decks_of_players();
    note_private(decks);
    const std::vector<bool> is_common = played_by_all_alike();
    std::vector<std::size_t> left;
    for (std::size_t card = 0; card < cards_; ++card) {
      if (is_common[card]) design_.obstacles[card] = "every player plays it as often as the others";
      if (!is_common[card] && !design_.is_chosen[card]) left.push_back(card);
    }
    left = exchange_among(
        left, [](std::size_t) { return 0; }, "no other card of its group can take its place");
    exchange_among(
        left, [&](std::size_t card) { return decks.of(card); }, "");

    GroupNames exchanged;
    for (const Pool& pool : design_.pools) exchanged.insert(group_of(pool.cards.front()));
    const auto adds = [&](const Question& question) {
      const auto is_exchanged = [&](const std::string& group) { return exchanged.contains(group); };
      return std::ranges::any_of(question.groups, is_exchanged) ? 0 : question.adds();
    };
    const double most = most_of(questions_, [&](const auto& entry) { return adds(entry.second); });
    choose_at([&](const Question& question) {
      return std::ranges::any_of(question.groups, [&](const std::string& group) { return !chosen_.contains(group); }) &&
             adds(question) > most / 2;
    });
    std::ranges::sort(design_.questions);
    return std::move(design_);
  }

 private:
  [[nodiscard]] const std::string& group_of(std::size_t card) const { return copies_.cards[card]->group; }
  [[nodiscard]] Random random_for(std::size_t index) const { return Random(Hash(games_.key).add("pilot").add(index)); }

  /// Plays the games, and forks each at one of its questions, so that a rare question is tried as often as any.
  void play(const Game& game) {
    const std::size_t count = std::min(games_.count, std::clamp<std::size_t>(games_.count / 25, 200, 1000));
    std::vector<std::pair<std::uint64_t, std::optional<Fork>>> forks(count);
    tallies_.resize(count, Tally(game.figures()));
    for (std::size_t index = 0; index < count; ++index)
      matches_.push_back(games_.match(setup_, index, tallies_[index]));
    const auto play_one = [&](std::size_t index, std::size_t worker) {
      Match& match = matches_[index];
      match.notes_decisions = true;
      game.play(match, worker);
      Random random = random_for(index);
      std::map<std::uint64_t, std::vector<std::size_t>> asked;
      for (std::size_t place = 0; place < match.decisions.size(); ++place)
        asked[match.decisions[place].question].push_back(place);
      if (asked.empty()) return;
      const auto& [question, places] = *std::next(asked.begin(), static_cast<int>(random.below(asked.size())));
      forks[index] = {question, laboratory_.fork(match, places[random.below(places.size())], random, worker)};
      match.decisions = std::vector<Decision>();
    };
    parallel_for(count, play_one, progress_, "trying experiments");
    for (const auto& [asked, fork] : forks) {
      if (!fork) continue;
      Question& question = questions_[asked];
      ++question.forks;
      if (fork->branches[0].kind == fork->branches[1].kind) continue;
      ++question.telling;
      for (const Fork::Branch& branch : fork->branches) {
        if (!branch.kind) continue;
        question.added_plays.add({branch.plays - branch.plays_otherwise});
        question.plays += branch.plays;
        question.groups.insert(group_of(*branch.kind));
      }
    }
  }

  void choose_at(const std::function<bool(const Question&)>& suits) {
    GroupNames groups;
    for (const auto& [asked, question] : questions_) {
      if (!suits(question)) continue;
      design_.questions.push_back(asked);
      groups.insert(question.groups.begin(), question.groups.end());
    }
    chosen_.merge(groups);
    for (std::size_t card = 0; card < cards_; ++card) {
      design_.is_chosen[card] = chosen_.contains(group_of(card));
      if (design_.is_chosen[card]) design_.obstacles[card] = {};
    }
  }

  /// To change such a card changes it for everybody.
  [[nodiscard]] std::vector<bool> played_by_all_alike() const {
    std::vector<Ratio> alike(cards_, {0, 0});
    for (const Match& match : matches_) {
      std::map<std::size_t, std::vector<std::size_t>> times;
      for (const Play& play : match.played) times[play.card].push_back(play.times);
      for (const auto& [card, each] : times) {
        const auto same = static_cast<std::size_t>(std::ranges::count(each, each.front()));
        alike[card].add({same > 1 && same == setup_.players ? 1.0 : 0.0});
      }
    }
    return mapped(alike, [](Ratio games) { return games.whole >= 5 && games.part == games.whole; });
  }

  /// Joins the cards that one player ever played together.
  [[nodiscard]] Circles decks_of_players() const {
    Circles decks(cards_);
    for (const Match& match : matches_) {
      std::map<std::size_t, std::size_t> first;
      for (const Play& play : match.played)
        decks.join(play.card, first.try_emplace(play.seat, play.card).first->second);
    }
    return decks;
  }

  void note_private(Circles& decks) {
    std::set<std::size_t> shared;
    for (const Match& match : matches_) {
      std::map<std::size_t, std::size_t> seats;
      for (const Play& play : match.played) {
        if (seats.try_emplace(decks.of(play.card), play.seat).first->second != play.seat)
          shared.insert(decks.of(play.card));
      }
    }
    for (std::size_t card = 0; card < cards_; ++card)
      design_.decks.push_back(shared.contains(decks.of(card)) ? std::nullopt : std::optional(decks.of(card)));
  }

  /// Makes a pool of each part of each group, and keeps the fair ones. Gives the cards of the unfair. A card that has
  /// no other in its part is told `alone`, unless that is empty.
  std::vector<std::size_t> exchange_among(const std::vector<std::size_t>& cards,
                                          const std::function<std::size_t(std::size_t)>& part_of,
                                          std::string_view alone) {
    std::map<std::pair<std::string, std::size_t>, Pool> parts;
    for (const std::size_t card : cards) parts[{group_of(card), part_of(card)}].cards.push_back(card);
    std::vector<const Pool*> pool_of(cards_);
    for (auto& [_, pool] : parts) {
      std::set<std::size_t> kinds;
      for (const std::size_t card : pool.cards) kinds.insert(copies_.first[card]);
      pool.kinds.assign(kinds.begin(), kinds.end());
      for (const std::size_t card : pool.cards) {
        if (kinds.size() > 1) pool_of[card] = &pool;
        if (kinds.size() == 1 && !alone.empty()) design_.obstacles[card] = alone;
      }
    }
    const auto results = try_exchanges(pool_of, 1 + parts.size() / 8);
    std::vector<std::size_t> unfair;
    for (const auto& [_, pool] : parts) {
      if (pool.kinds.size() == 1) continue;
      const std::string_view obstacle = obstacle_in(value_at(results, &pool).value_or(Results()));
      for (const std::size_t card : pool.cards) design_.obstacles[card] = obstacle;
      if (obstacle.empty()) design_.pools.push_back(pool);
      if (!obstacle.empty()) unfair.insert(unfair.end(), pool.cards.begin(), pool.cards.end());
    }
    return unfair;
  }

  using Results = std::map<Exchange::Result, double>;

  /// Exchanges so many of the cards that were played in each game.
  [[nodiscard]] std::map<const Pool*, Results> try_exchanges(const std::vector<const Pool*>& pool_of,
                                                             std::size_t each) const {
    std::vector<std::vector<std::pair<const Pool*, Exchange::Result>>> tried(matches_.size());
    const auto try_in = [&](std::size_t index, std::size_t worker) {
      Random random = random_for(index);
      auto plays = filtered(matches_[index].played, [&](const Play& play) { return pool_of[play.card] != nullptr; });
      random.shuffle(plays);
      plays.resize(std::min({plays.size(), each, std::size_t{4}}));
      for (const Play& play : plays) {
        const Replacement replacement{play.card, pool_of[play.card]->other_than(copies_.first[play.card], random)};
        tried[index].emplace_back(
            pool_of[play.card],
            laboratory_.exchange(matches_[index], {replacement}, design_.decks, worker).front().result);
      }
    };
    parallel_for(matches_.size(), try_in, progress_, "trying experiments");
    std::map<const Pool*, Results> results;
    for (const auto& game : tried) {
      for (const auto& [pool, result] : game) ++results[pool][result];
    }
    return results;
  }

  static std::string_view obstacle_in(Results results) {
    using enum Exchange::Result;
    if (results.empty()) return "no card of its group is played";
    const double spoilt = results[failed] + results[went_elsewhere];
    if (spoilt <= 0.15 * (spoilt + results[played_twice])) return {};
    return results[failed] > results[went_elsewhere]
               ? "no option is seen to stand for it, and the script fails with another card in its place"
               : "no option is seen to stand for it, and another card in its place goes to another player";
  }

  const Setup& setup_;
  const Games& games_;
  const Copies& copies_;
  const Laboratory& laboratory_;
  const Progress& progress_;
  std::size_t cards_ = copies_.cards.size();
  std::vector<Tally> tallies_;
  std::vector<Match> matches_;
  std::map<std::uint64_t, Question> questions_;
  /// The groups that are measured at questions.
  GroupNames chosen_;
  ExperimentDesign design_{{}, std::vector<bool>(cards_), {}, {}, std::vector<std::string_view>(cards_)};
};

}  // namespace

ExperimentDesign design_experiments(const Game& game, const Setup& setup, const Games& games, const Copies& copies,
                                    const Laboratory& laboratory, const Progress& progress) {
  return Pilot(setup, games, copies, laboratory, progress).run(game);
}

}  // namespace deckle
