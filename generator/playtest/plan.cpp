#include "playtest/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/expr/lua.hpp"

namespace deckle {
namespace {

std::span<const std::string_view> game_names() {
  static const auto names = [] {
    std::vector<std::string_view> found;
    for (const GameType& type : game_types()) found.push_back(type.name);
    return found;
  }();
  return names;
}

std::string game_hint() { return "the games are " + enumerate({game_names().begin(), game_names().end()}, "and"); }

Plan default_plan(const Setting& game) {
  const GameType& type = game_types()[game.choice<std::size_t>(game_names())];
  Plan plan{&type, type.games};
  plan.setup.bot = type.bots.front();
  plan.setup.where = game.where();
  for (const RuleSwitch& rule : type.switches) {
    plan.setup.rules.set(std::string(rule.name), Value(std::string(rule.choices.front())));
  }
  return plan;
}

void set_games(Plan& plan, const Setting& games) { plan.games = games.count(1, most_games); }

void set_players(Plan& plan, const Setting& players) {
  plan.setup.players = players.count(plan.type->fewest_players, plan.type->most_players);
}

void set_bot(Plan& plan, const Setting& bot) {
  Names offered;
  for (const Bot known : plan.type->bots) offered.emplace_back(name_of(known, bot_names));
  plan.setup.bot = bot.choice<Bot>(bot_names);
  if (has(offered, lower(bot.text()))) return;
  throw Error(bot.where(), fmt::format("{} has no {} player", plan.type->name, bot.text()),
              "use " + enumerate(offered, "or"));
}

/// The setting's key names the switch, and was written at `name_at`.
void set_rule(Plan& plan, const Setting& choice, const Location& name_at) {
  for (const RuleSwitch& rule : plan.type->switches) {
    if (rule.name != choice.key()) continue;
    plan.setup.rules.set(choice.key(), Value(std::string(rule.choices[choice.choice<std::size_t>(rule.choices)])));
    return;
  }
  throw Error(name_at, fmt::format("{} has no rule switch {}", plan.type->name, quote(choice.key())),
              suggest(choice.key(), plan.setup.rules.names()));
}

void override_rule(Plan& plan, const Setting& choice) {
  if (choice.value().is_nil()) {
    throw Error(choice.where(), fmt::format("{} is not of the form name=value", quote(choice.key())),
                "the switches are " + enumerate(plan.setup.rules.names(), "and"));
  }
  set_rule(plan, choice, choice.where());
}

void read_rules(Plan& plan, const Node& rules, const Scope& scope, Diagnostics& problems) {
  if (rules.kind == Node::Kind::scalar && !rules.is_nothing()) {
    const Setting computed = Expr(rules, "rules").read(scope);
    for (const auto& [name, choice] : computed.map()) set_rule(plan, {choice, rules.where, name}, rules.where);
    return;
  }
  for (const Node::Entry& entry : rules.as_map("'rules'")) {
    problems.attempt([&] { set_rule(plan, Expr(*entry.value, entry.key).read(scope), entry.key_location); });
  }
}

}  // namespace

const KeyTable& playtest_keys() {
  using enum Key::Type;
  static const KeyTable keys{"'playtest'",
                             {
                                 {"game", choice, "The game whose rules the cards are played by.", game_names()},
                                 {"players", integer, "How many players sit at the table."},
                                 {"games", integer, "How many games to play."},
                                 {"bot", choice, "How the players choose their moves.", bot_names},
                                 {"rules", map, "The game's rule switches, from name to choice."},
                             },
                             "game"};
  return keys;
}

Plan read_plan(const Deck& deck, const PlaytestOptions& options) {
  if (!deck.playtest) {
    throw Error(deck.file, "the deck names no game to simulate", "add 'playtest: {game: NAME}'; " + game_hint());
  }
  Lua lua(deck.script);
  const RootScope scope(lua, deck.globals, deck.random_key());
  Diagnostics problems;
  const Keys keys(*deck.playtest, playtest_keys(), problems);
  if (!keys.node("game")) {
    problems.add({deck.playtest->where, "'playtest' does not name its game", "add 'game:'; " + game_hint()});
  }

  Plan plan;
  keys.read("game", scope, [&](const Setting& game) { plan = default_plan(game); });
  // The other keys are judged by the game's own limits and switches.
  if (!plan.type) throw Error(problems.all());
  keys.read("games", scope, [&](const Setting& games) { set_games(plan, games); });
  keys.read("players", scope, [&](const Setting& players) { set_players(plan, players); });
  keys.read("bot", scope, [&](const Setting& bot) { set_bot(plan, bot); });
  if (const Node* rules = keys.node("rules")) problems.attempt([&] { read_rules(plan, *rules, scope, problems); });

  if (options.games) problems.attempt([&] { set_games(plan, *options.games); });
  if (options.players) problems.attempt([&] { set_players(plan, *options.players); });
  if (options.bot) problems.attempt([&] { set_bot(plan, *options.bot); });
  for (const Setting& rule : options.rules) problems.attempt([&] { override_rule(plan, rule); });
  problems.throw_if_errors();
  plan.key = deck.random_key().add("playtest").add(options.stream);
  return plan;
}

}  // namespace deckle
