#include "project/rating/playtest.hpp"

#include "core/json.hpp"
#include "playtest/scripted/scripted.hpp"

namespace deckle {

Playtest::Playtest(const Project& project, Plan plan) : project_(project), plan_(std::move(plan)) {
  const Deck& deck = project.deck();
  if (project.cards().empty()) throw Error(std::vector{no_cards(deck)});
  plan_.setup.cards = project.cards();
  game_ = plan_.type ? plan_.type->make(plan_.setup)
                     : scripted_game(deck, plan_.script, plan_.setup, plan_.changes_from(project.plan()));
}

Findings Playtest::play(const Progress& progress) const {
  return play_games(*game_, plan_.setup, plan_.games, progress);
}

Placements Playtest::watch(const Log& log) const { return watch_first_game(*game_, plan_.setup, plan_.games, log); }

Value Playtest::to_value(const Findings& findings) const {
  Map rules;
  for (const auto& [name, choice] : plan_.setup.rules)
    rules.set(name, plan_.type ? Value::from_plain(choice.to_text()) : choice);
  Map result{{"game", Value(plan_.name())},
             {"games", Value(plan_.games.count)},
             {"players", Value(plan_.setup.players)},
             {"bot", Value(plan_.bots())},
             {"rules", Value(std::move(rules))},
             {"sets", list_of(project_.sets())},
             {"seed", Value(static_cast<double>(project_.deck().seed))}};
  for (const auto& [name, value] : to_map(findings)) result.set(name, value);
  return Value(std::move(result));
}

}  // namespace deckle
