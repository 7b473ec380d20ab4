#include "project/rating/playtest.hpp"

#include "core/json.hpp"

namespace deckle {

Playtest::Playtest(const Project& project, const PlaytestOptions& options)
    : project_(project), plan_(read_plan(project.deck(), options)) {
  if (project.cards().empty()) throw Error(std::vector{no_cards(project.deck())});
  plan_.setup.cards = project.cards();
  game_ = plan_.type->make(plan_.setup);
}

std::vector<Finding> Playtest::play(const Progress& progress) const {
  return play_games(*game_, plan_.games, plan_.key, progress);
}

Placements Playtest::final_table() const { return play_first_game(*game_, plan_.key); }

Value Playtest::to_value(const std::vector<Finding>& findings) const {
  Map rules;
  for (const auto& [name, choice] : plan_.setup.rules) rules.set(name, Value::from_plain(choice.to_text()));
  Map result{{"game", Value(std::string(plan_.type->name))},
             {"games", Value(plan_.games)},
             {"players", Value(plan_.setup.players)},
             {"bot", Value(name_of(plan_.setup.bot, bot_names))},
             {"rules", Value(std::move(rules))},
             {"sets", list_of(project_.sets())},
             {"seed", Value(static_cast<double>(project_.deck().seed))}};
  for (const auto& [name, value] : to_map(findings)) result.set(name, value);
  return Value(std::move(result));
}

Value simulate(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Playtest playtest(project, options);
  return playtest.to_value(playtest.play(progress));
}

}  // namespace deckle
