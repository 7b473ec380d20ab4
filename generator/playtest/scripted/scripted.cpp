#include "playtest/scripted/scripted.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "deck/checks.hpp"
#include "platform/parallel.hpp"
#include "playtest/scripted/runtime.hpp"

namespace deckle {
namespace {

/// A table has no aliases, so they become fields.
Value with_aliases(const Value& cards) {
  return Value(mapped<Value>(*cards.list(), [](const Value& card) {
    Map fields = *card.map();
    for (const std::string& alias : card.map()->aliases()) fields.set(alias, *card.map()->find(alias));
    return fields;
  }));
}

class ScriptedGame final : public Game {
 public:
  ScriptedGame(const Deck& deck, std::vector<SourcePtr> files, const Setup& setup, Hint settings)
      : script_{deck, std::move(files), setup, with_aliases(cards_as_values(deck, setup.cards)), Value(setup.rules)},
        settings_(std::move(settings)),
        runtimes_(thread_count()) {
    // A fault that no game is to blame for comes out here.
    runtimes_.front() = std::make_unique<Runtime>(script_, watchdog_);
  }

  [[nodiscard]] std::vector<Figure> figures() const override {
    using enum Figure::Scale;
    return {{"draw_rate", "games that nobody won", share},
            {"wins_by_seat", "share of the wins", share, Figure::Form::list, seat_labels(script_.setup.players)}};
  }

  [[nodiscard]] bool tells_of_cards() const override { return true; }

  void play(Match& match, std::size_t worker) const override {
    if (!runtimes_[worker]) runtimes_[worker] = std::make_unique<Runtime>(script_, watchdog_);
    try {
      runtimes_[worker]->play(match);
    } catch (const Error& error) {
      Diagnostic problem = error.diagnostics().front();
      problem.message = fmt::format("in game {}: {}", with_commas(match.number + 1), problem.message);
      problem.hint.extend({"; to watch this game, simulate the same cards with ", Choice::replay,
                           fmt::format(" {} ", match.number + 1), Choice::log});
      problem.hint.extend(settings_);
      throw Error({std::move(problem)});
    }
    match.tally.add(0, {match.winners.empty() ? 1.0 : 0.0});
    for (std::size_t seat = 0; seat < match.bots.size() && !match.winners.empty(); ++seat) {
      const auto won = static_cast<double>(std::ranges::count(match.winners, seat));
      match.tally.add(1, seat, {won / static_cast<double>(match.winners.size())});
    }
  }

 private:
  GameScript script_;
  Hint settings_;
  mutable Watchdog watchdog_;
  /// One for each worker.
  mutable std::vector<std::unique_ptr<Runtime>> runtimes_;
};

}  // namespace

std::unique_ptr<Game> scripted_game(const Deck& deck, std::vector<SourcePtr> files, const Setup& setup, Hint settings) {
  return std::make_unique<ScriptedGame>(deck, std::move(files), setup, std::move(settings));
}

}  // namespace deckle
