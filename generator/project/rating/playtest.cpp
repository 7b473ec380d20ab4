#include "project/rating/playtest.hpp"

#include "core/json.hpp"
#include "input/tables/csv.hpp"
#include "playtest/scripted/scripted.hpp"

namespace deckle {

Playtest::Playtest(const Project& project, Plan plan, const Progress& progress)
    : project_(project), plan_(std::move(plan)) {
  const Deck& deck = project.deck();
  if (project.cards().empty()) throw Error(std::vector{no_cards(deck)});
  plan_.setup.cards = project.cards();
  game_ = plan_.type ? plan_.type->make(plan_.setup)
                     : scripted_game(deck, plan_, plan_.changes_from(project.plan()), progress);
}

Findings Playtest::play(const Extras& extras, const Progress& progress) const {
  return play_games(*game_, plan_.setup, plan_.games, progress, extras);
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

std::string Playtest::to_csv(const Findings& findings) const {
  const std::vector<Figure> declared = game_->figures();
  // The recorded figures come first.
  Names recorded;
  for (const Finding& finding : findings.figures) {
    if (finding.figure.name == declared.front().name) break;
    recorded.push_back(finding.figure.name);
  }
  Names headings = concatenated(Names{"game", "winners", "bots"}, recorded);
  for (const Figure& figure : declared) {
    if (figure.labels.empty()) headings.push_back(figure.name);
    for (const std::string& label : figure.labels) headings.push_back(figure.name + "_" + label);
  }
  std::string csv = csv_line(headings);
  for (const GameRow& row : findings.rows) {
    Names cells{std::to_string(row.number + 1),
                join(mapped(row.winners, [](std::size_t seat) { return std::to_string(seat + 1); }), " "),
                join(mapped(row.bots, [&](Bot bot) { return plan_.setup.bot_name(bot); }), " ")};
    for (const std::string& name : recorded) {
      const Observed* record = find_by(row.records, name, &Observed::name);
      cells.push_back(record ? Value(record->sum.part / record->sum.whole).to_text() : "");
    }
    for (const auto& value : row.declared) cells.push_back(value ? Value(*value).to_text() : "");
    csv += csv_line(cells);
  }
  return csv;
}

}  // namespace deckle
