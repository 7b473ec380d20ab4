#include "playtest/simulator.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/limits.hpp"

namespace deckle {
namespace {

Match new_match(const Setup& setup, const Games& games, std::size_t index, Tally& tally) {
  const std::size_t number = games.first + index;
  std::vector<Bot> bots(setup.players);
  for (std::size_t seat = 0; seat < bots.size(); ++seat) bots[seat] = setup.bots[(seat + number) % setup.bots.size()];
  return {.number = number, .random = Random(Hash(games.key).add(number)), .bots = std::move(bots), .tally = tally};
}

/// What all the games of a run have in common.
struct Run {
  const Setup& setup;
  std::vector<Figure> figures;
  std::optional<Copies> copies;
};

/// What some games have come to.
class Samples {
 public:
  explicit Samples(const Run& run) : run_(run) {
    for (const Figure& figure : run.figures)
      declared_.emplace_back(figure.form == Figure::Form::quotient ? 1 : figure.items());
  }

  void add(const Match& match) {
    for (std::size_t figure = 0; figure < declared_.size(); ++figure) {
      const bool is_quotient = run_.figures[figure].form == Figure::Form::quotient;
      for (std::size_t item = 0; item < declared_[figure].size(); ++item) {
        declared_[figure][item].add(match.tally.sum(figure, item), is_quotient ? match.tally.sum(figure, 1) : Ratio{1});
      }
    }
    for (const Observed& record : match.records) {
      Recorded& recorded = recorded_as(record.name);
      recorded.sample.add(record.sum);
      recorded.is_share = recorded.is_share && record.is_share;
    }
    std::vector<double> wins(match.bots.size());
    std::array<double, bot_names.size()> bot_wins{};
    for (const std::size_t seat : match.winners) {
      wins[seat] = 1 / static_cast<double>(match.winners.size());
      ++bot_wins.at(static_cast<std::size_t>(match.bots[seat]));
    }
    for (std::size_t bot = 0; bot < bots_.size() && !match.winners.empty(); ++bot) {
      bots_.at(bot).add({bot_wins.at(bot) / static_cast<double>(match.winners.size())});
    }
    if (run_.copies) cards_.add(match, wins, *run_.copies);
  }

  void merge(const Samples& other) {
    for (std::size_t figure = 0; figure < declared_.size(); ++figure) {
      for (std::size_t item = 0; item < declared_[figure].size(); ++item)
        declared_[figure][item].merge(other.declared_[figure][item]);
    }
    for (const Recorded& theirs : other.recorded_) {
      Recorded& ours = recorded_as(theirs.name);
      ours.sample.merge(theirs.sample);
      ours.is_share = ours.is_share && theirs.is_share;
    }
    for (std::size_t bot = 0; bot < bots_.size(); ++bot) bots_.at(bot).merge(other.bots_.at(bot));
    cards_.merge(other.cards_);
  }

  [[nodiscard]] Findings findings(std::size_t games) const {
    Findings found;
    const auto add = [&](Figure figure, std::span<const Sample> samples) {
      Finding& finding = found.figures.emplace_back(Finding{std::move(figure), {}});
      for (const Sample& sample : samples) finding.estimates.push_back(sample.estimate(finding.figure));
    };
    using enum Figure::Scale;
    for (const Recorded& recorded : recorded_)
      add({recorded.name, "", recorded.is_share ? share : amount}, {&recorded.sample, 1});
    for (std::size_t figure = 0; figure < declared_.size(); ++figure) add(run_.figures[figure], declared_[figure]);
    if (std::ranges::min(run_.setup.bots) != std::ranges::max(run_.setup.bots)) {
      add({"wins_by_bot", "share of the wins", share, Figure::Form::map, {bot_names.begin(), bot_names.end()}}, bots_);
    }
    if (run_.copies) found.cards = cards_.findings(*run_.copies, games);
    return found;
  }

 private:
  struct Recorded {
    std::string name;
    Sample sample{};
    bool is_share = true;
  };

  Recorded& recorded_as(const std::string& name) {
    if (Recorded* found = find_by(recorded_, name, &Recorded::name)) return *found;
    if (recorded_.size() < limits::game_figures) return recorded_.emplace_back(Recorded{name});
    throw too_many_figures(run_.setup.where);
  }

  const Run& run_;
  /// A sample for each estimate of each figure.
  std::vector<std::vector<Sample>> declared_;
  /// In the order first met.
  std::vector<Recorded> recorded_;
  std::array<Sample, bot_names.size()> bots_{};
  CardSamples cards_;
};

}  // namespace

Findings play_games(const Game& game, const Setup& setup, const Games& games, const Progress& progress) {
  // Floating-point sums depend on their order. So the batches are fixed by the number of games alone, and each waits
  // to be added until those before it are.
  constexpr std::size_t most_batches = 500;
  const std::size_t batches = std::min(games.count, most_batches);
  const auto start_of = [&](std::size_t batch) { return batch * games.count / batches; };
  const Run run{setup, game.figures(), game.tells_of_cards() ? std::optional(Copies(setup.cards)) : std::nullopt};
  Samples total(run);
  std::mutex mutex;
  std::map<std::size_t, Samples> waiting;
  std::size_t added = 0;
  parallel_for(
      batches,
      [&](std::size_t batch, std::size_t worker) {
        Samples samples(run);
        Tally tally(run.figures);
        for (std::size_t index = start_of(batch); index < start_of(batch + 1); ++index) {
          tally.clear();
          Match match = new_match(setup, games, index, tally);
          game.play(match, worker);
          samples.add(match);
        }
        const std::scoped_lock lock(mutex);
        waiting.emplace(batch, std::move(samples));
        while (const auto next = waiting.extract(added)) {
          total.merge(next.mapped());
          ++added;
        }
      },
      [&](std::string_view task, std::size_t done, std::size_t) {
        if (progress) progress(task, start_of(done), games.count);
      },
      "playing");
  return total.findings(games.count);
}

Placements watch_first_game(const Game& game, const Setup& setup, const Games& games, const Log& log) {
  Tally tally(game.figures());
  Match match = new_match(setup, games, 0, tally);
  match.is_watched = true;
  match.log = log;
  game.play(match, 0);
  return std::move(match.table);
}

}  // namespace deckle
