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
    for (std::size_t place = 0; place < setup.cards.size(); ++place) {
      for (const std::string& name : {setup.cards[place]->id, setup.cards[place]->name()}) {
        if (!name.empty()) script_.places_by_name.try_emplace(name, place);
      }
    }
    // A fault that no game is to blame for comes out here.
    runtime(0);
  }

  [[nodiscard]] std::vector<Figure> figures() const override {
    using enum Figure::Scale;
    return {{"draw_rate", "games that nobody won", share},
            {"wins_by_seat", "share of the wins", share, Figure::Form::list, seat_labels(script_.setup.players)}};
  }

  [[nodiscard]] bool tells_of_cards() const override { return true; }

  void teach_smart_bot(const Hash& key, const Progress& progress) {
    const Setup setup{.cards = {}, .players = script_.setup.players, .bots = {Bot::smart}};
    const Games games{Hash(key).add("learning")};
    const auto play = [&](std::size_t luck, std::size_t whims, Lesson& lesson, std::size_t worker) {
      Tally tally({});
      Match match = games.match(setup, luck, tally);
      runtime(worker).play(match, &lesson, whims);
      lesson.wins.clear();
      for (std::size_t seat = 0; seat < setup.players; ++seat) lesson.wins.push_back(match.win_of(seat));
    };
    try {
      script_.smart.learn(play, progress);
    } catch (const Error& error) {
      throw error.amended([](Diagnostic& problem) {
        problem.message = "while the smart bot was learning: " + problem.message;
        problem.hint.extend({"; for a game that you can watch, try ", Choice::bot, " random"});
      });
    }
  }

  void play(Match& match, std::size_t worker) const override {
    try {
      runtime(worker).play(match);
    } catch (const Error& error) {
      Diagnostic problem = error.diagnostics().front();
      problem.message = fmt::format("in game {}: {}", with_commas(match.number + 1), problem.message);
      problem.hint.extend({"; to watch this game, simulate the same cards with ", Choice::replay,
                           fmt::format(" {} ", match.number + 1), Choice::log});
      problem.hint.extend(settings_);
      throw Error({std::move(problem)});
    }
    match.tally.add(0, {match.winners.empty() ? 1.0 : 0.0});
    for (std::size_t seat = 0; seat < match.bots.size() && !match.winners.empty(); ++seat)
      match.tally.add(1, seat, {match.win_of(seat)});
  }

 private:
  Runtime& runtime(std::size_t worker) const {
    if (!runtimes_[worker]) runtimes_[worker] = std::make_unique<Runtime>(script_, watchdog_);
    return *runtimes_[worker];
  }

  GameScript script_;
  Hint settings_;
  mutable Watchdog watchdog_;
  /// One for each worker.
  mutable std::vector<std::unique_ptr<Runtime>> runtimes_;
};

}  // namespace

std::unique_ptr<Game> scripted_game(const Deck& deck, const Plan& plan, Hint settings, const Progress& progress) {
  auto game = std::make_unique<ScriptedGame>(deck, plan.script, plan.setup, std::move(settings));
  if (std::ranges::count(plan.setup.bots, Bot::smart) > 0) game->teach_smart_bot(plan.games.key, progress);
  return game;
}

}  // namespace deckle
