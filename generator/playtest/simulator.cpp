#include "playtest/simulator.hpp"

#include <algorithm>

namespace deckle {
namespace {

/// A sample for each estimate of each figure.
using Samples = std::vector<std::vector<Sample>>;

Samples empty_samples(const std::vector<Figure>& figures) {
  Samples samples;
  for (const Figure& figure : figures) samples.emplace_back(figure.form == Figure::Form::quotient ? 1 : figure.items());
  return samples;
}

void record(const Tally& tally, const std::vector<Figure>& figures, Samples& samples) {
  for (std::size_t figure = 0; figure < figures.size(); ++figure) {
    if (figures[figure].form == Figure::Form::quotient) {
      samples[figure].front().add(tally.sum(figure, 0), tally.sum(figure, 1));
      continue;
    }
    for (std::size_t item = 0; item < samples[figure].size(); ++item) {
      samples[figure][item].add(tally.sum(figure, item));
    }
  }
}

Placements play_game(const Game& game, Hash key, std::uint64_t number, Tally& tally) {
  Random random(key.add(number));
  return game.play(random, tally);
}

Value value_of(const Estimate& estimate) { return estimate.value ? Value(*estimate.value) : Value(); }

Value interval_of(const Estimate& estimate) {
  return estimate.interval ? Value(List{Value(estimate.interval->low), Value(estimate.interval->high)}) : Value();
}

Value shaped(const Finding& finding, Value (*convert)(const Estimate&)) {
  List items;
  for (const Estimate& estimate : finding.estimates) items.push_back(convert(estimate));
  if (finding.figure.form == Figure::Form::list) return Value(std::move(items));
  if (finding.figure.form != Figure::Form::map) return items.front();
  Map entries;
  for (std::size_t item = 0; item < items.size(); ++item) entries.set(finding.figure.labels[item], items[item]);
  return Value(std::move(entries));
}

}  // namespace

std::vector<Finding> play_games(const Game& game, std::size_t games, const Hash& key, const Progress& progress) {
  // Floating-point sums depend on their order, so the batches are fixed by the number of games alone.
  constexpr std::size_t most_batches = 500;
  const std::size_t batches = std::min(games, most_batches);
  const auto start_of = [&](std::size_t batch) { return batch * games / batches; };
  const std::vector<Figure> figures = game.figures();
  std::vector<Samples> results(batches);
  parallel_for(
      batches,
      [&](std::size_t batch, std::size_t) {
        Samples samples = empty_samples(figures);
        Tally tally(figures);
        for (std::size_t number = start_of(batch); number < start_of(batch + 1); ++number) {
          tally.clear();
          play_game(game, key, number, tally);
          record(tally, figures, samples);
        }
        results[batch] = std::move(samples);
      },
      [&](std::string_view task, std::size_t done, std::size_t) {
        if (progress) progress(task, start_of(done), games);
      },
      "playing");

  Samples totals = empty_samples(figures);
  std::vector<Finding> findings;
  for (std::size_t figure = 0; figure < figures.size(); ++figure) {
    Finding& finding = findings.emplace_back(Finding{figures[figure], {}});
    for (std::size_t item = 0; item < totals[figure].size(); ++item) {
      for (const Samples& result : results) totals[figure][item].merge(result[figure][item]);
      finding.estimates.push_back(totals[figure][item].estimate(finding.figure));
    }
  }
  return findings;
}

Placements play_first_game(const Game& game, const Hash& key) {
  Tally tally(game.figures());
  return play_game(game, key, 0, tally);
}

Map to_map(const std::vector<Finding>& findings) {
  Map values;
  Map intervals;
  for (const Finding& finding : findings) {
    values.set(finding.figure.name, shaped(finding, value_of));
    intervals.set(finding.figure.name, shaped(finding, interval_of));
  }
  values.set("intervals", Value(std::move(intervals)));
  return values;
}

}  // namespace deckle
