#include "playtest/simulator.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <set>

#include "core/limits.hpp"

namespace deckle {
namespace {

/// What all the games of a run have in common.
struct Run {
  const Setup& setup;
  std::vector<Figure> figures;
  std::optional<Copies> copies;
  /// Those that play, each once.
  std::set<Bot> bots;
  bool keeps_rows = false;
};

/// What some games have come to.
class Samples {
 public:
  explicit Samples(const Run& run) : run_(run) {
    for (const Figure& figure : run.figures)
      declared_.emplace_back(figure.form == Figure::Form::quotient ? 1 : figure.items());
  }

  void add(const Match& match) {
    GameRow* row = run_.keeps_rows
                       ? &rows_.emplace_back(GameRow{match.number, match.winners, match.bots, {}, match.records})
                       : nullptr;
    for (std::size_t figure = 0; figure < declared_.size(); ++figure) {
      const bool is_quotient = run_.figures[figure].form == Figure::Form::quotient;
      for (std::size_t item = 0; item < declared_[figure].size(); ++item) {
        const Ratio top = match.tally.sum(figure, item);
        const Ratio bottom = is_quotient ? match.tally.sum(figure, 1) : Ratio{1};
        declared_[figure][item].add(top, bottom);
        const double value = (top.part / top.whole) / (bottom.part / bottom.whole);
        if (row) row->declared.push_back(std::isfinite(value) ? std::optional(value) : std::nullopt);
      }
    }
    for (const Observed& record : match.records) {
      Recorded& recorded = recorded_as(record.name);
      recorded.sample.add(record.sum);
      recorded.is_share = recorded.is_share && record.is_share;
    }
    auto sample = bots_.begin();
    for (const Bot bot : run_.bots) {
      const auto wins = std::ranges::count(match.winners, bot, [&](std::size_t seat) { return match.bots[seat]; });
      if (!match.winners.empty())
        sample++->add({static_cast<double>(wins) / static_cast<double>(match.winners.size())});
    }
    if (run_.copies) cards_.add(match, *run_.copies);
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
    rows_.insert(rows_.end(), other.rows_.begin(), other.rows_.end());
  }

  [[nodiscard]] Findings findings(const std::vector<Worth>& worths, std::size_t games) && {
    Findings found;
    const auto add = [&](Figure figure, std::span<const Sample> samples) {
      Finding& finding = found.figures.emplace_back(Finding{std::move(figure), {}});
      for (const Sample& sample : samples) finding.estimates.push_back(sample.estimate(finding.figure));
    };
    using enum Figure::Scale;
    for (const Recorded& recorded : recorded_)
      add({recorded.name, "", recorded.is_share ? share : amount}, {&recorded.sample, 1});
    for (std::size_t figure = 0; figure < declared_.size(); ++figure) add(run_.figures[figure], declared_[figure]);
    if (bots_.size() > 1) {
      const Names names = mapped(run_.bots, [&](Bot bot) { return run_.setup.bot_name(bot); });
      add({"wins_by_bot", "share of the wins", share, Figure::Form::map, names}, bots_);
    }
    if (run_.copies) found.cards = cards_.findings(*run_.copies, worths, games);
    found.rows = std::move(rows_);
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
  std::vector<Sample> bots_{run_.bots.size()};
  CardSamples cards_;
  std::vector<GameRow> rows_;
};

struct PlayedBatch {
  Samples samples;
  /// Each with its game's number.
  std::vector<std::pair<std::size_t, Contrast>> contrasts{};
};

}  // namespace

Findings play_games(const Game& game, const Setup& setup, const Games& games, const Progress& progress,
                    const Extras& extras) {
  // Floating-point sums depend on their order. So the batches are fixed by the number of games alone, and each waits
  // to be added until those before it are.
  constexpr std::size_t most_batches = 500;
  const std::size_t batches = std::min(games.count, most_batches);
  const auto start_of = [&](std::size_t batch) { return batch * games.count / batches; };
  const Run run{setup,
                game.figures(),
                game.tells_of_cards() ? std::optional(Copies(setup.cards)) : std::nullopt,
                {setup.bots.begin(), setup.bots.end()},
                extras.rows};
  std::optional<Experiments> experiments;
  if (run.copies && extras.worth) experiments.emplace(game, setup, games, *run.copies, extras.focus, progress);
  Samples total(run);
  std::mutex mutex;
  std::map<std::size_t, PlayedBatch> waiting;
  std::size_t added = 0;
  parallel_for(
      batches,
      [&](std::size_t batch, std::size_t worker) {
        PlayedBatch own{Samples(run)};
        Tally tally(run.figures);
        for (std::size_t index = start_of(batch); index < start_of(batch + 1); ++index) {
          tally.clear();
          Match match = games.match(setup, index, tally);
          match.notes_decisions = experiments && experiments->needs_decisions();
          game.play(match, worker);
          own.samples.add(match);
          if (!experiments) continue;
          for (const Contrast& found : experiments->run(match, worker)) own.contrasts.emplace_back(index, found);
        }
        const std::scoped_lock lock(mutex);
        waiting.emplace(batch, std::move(own));
        while (const auto next = waiting.extract(added)) {
          total.merge(next.mapped().samples);
          for (const auto& [index, contrast] : next.mapped().contrasts) experiments->add(index, contrast);
          ++added;
        }
      },
      [&](std::string_view task, std::size_t done, std::size_t) {
        if (progress) progress(task, start_of(done), games.count);
      },
      "playing");
  const Worth unknown{{}, "no experiments were asked for"};
  return std::move(total).findings(experiments ? experiments->worths() : std::vector(setup.cards.size(), unknown),
                                   games.count);
}

Placements watch_first_game(const Game& game, const Setup& setup, const Games& games, const Log& log) {
  Tally tally(game.figures());
  Match match = games.match(setup, 0, tally);
  match.is_watched = true;
  match.log = log;
  game.play(match, 0);
  return std::move(match.table);
}

}  // namespace deckle
