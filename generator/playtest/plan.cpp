#include "playtest/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/expr/lua.hpp"
#include "platform/shell.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_players = 100;

std::span<const std::string_view> game_names() {
  static const auto names = mapped(game_types(), &GameType::name);
  return names;
}

std::string game_hint() {
  return "write its rules in Lua; or under 'game:', name " +
         enumerate({game_names().begin(), game_names().end()}, "or");
}

Plan built_in_plan(const Setting& game) {
  const GameType& type = game_types()[game.choice<std::size_t>(game_names())];
  Plan plan{&type};
  plan.games.count = type.games;
  plan.setup.bots = {type.bot};
  plan.setup.where = game.where();
  for (const RuleSwitch& rule : type.switches) {
    plan.setup.rules.set(std::string(rule.name), Value(std::string(rule.choices.front())));
  }
  return plan;
}

Plan scripted_plan(const Setting& script, Files& files) {
  constexpr std::size_t most_files = 100;
  const List names = script.items();
  if (names.empty() || names.size() > most_files)
    throw script.mismatch("a file, or a list of up to 100", "name the rules' Lua file");
  Plan plan{.setup = {.cards = {}, .players = 2, .bots = {Bot::greedy}, .where = script.where()},
            .games = {.count = 10'000}};
  for (const Value& name : names) {
    const std::filesystem::path path = script.part(name).path();
    plan.script.push_back(decode_text(path, files.read(path, "the script", limits::yaml_bytes, script.where())));
  }
  return plan;
}

void set_games(Plan& plan, const Setting& games) { plan.games.count = games.count(1, most_games); }

void set_players(Plan& plan, const Setting& players) {
  plan.setup.players =
      plan.type ? players.count(plan.type->fewest_players, plan.type->most_players) : players.count(1, most_players);
}

void set_bots(Plan& plan, const Setting& bots) {
  const Names known = plan.known_bots();
  const std::vector<std::string_view> names(known.begin(), known.end());
  const auto bot_called = [&](std::string_view name) {
    return bots.part(Value(std::string(trim(name)))).choice<Bot>(names);
  };
  plan.setup.bots = mapped(split(bots.value().to_text(), ','), bot_called);
}

void set_strategies(Plan& plan, const Setting& strategies) {
  constexpr std::size_t most_strategies = 100;
  if (plan.type) throw Error(strategies.where(), "a built-in game has no strategies", "only a script can play them");
  if (strategies.items().size() > most_strategies) throw strategies.mismatch("a list of up to 100 names", "try fewer");
  for (const Value& item : strategies.items()) {
    const std::string name = strategies.part(item).text();
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "_-"); };
    if (name.empty() || name != lower(name) || !std::ranges::all_of(name, is_plain))
      throw strategies.part(item).mismatch("names of small letters, digits, - and _", "as in [rush, engine]");
    if (std::ranges::count(bot_names, name) > 0 || has(plan.setup.strategies, name))
      throw Error(strategies.where(), "there is a bot called " + quote(name) + " already", "choose another name");
    plan.setup.strategies.push_back(name);
  }
}

/// The setting's key names the rule, and was written at `name_at`.
void set_rule(Plan& plan, const Setting& choice, const Location& name_at) {
  const Value* before = plan.setup.rules.find(choice.key());
  if (!before) {
    throw Error(name_at, fmt::format("{} has no rule switch {}", plan.name(), quote(choice.key())),
                plan.setup.rules.empty() ? "give it a value under 'rules' in the deck's 'playtest'"
                                         : suggest(choice.key(), plan.setup.rules.names()));
  }
  Value value = choice.value();
  if (plan.type) {
    const auto& choices = std::ranges::find(plan.type->switches, choice.key(), &RuleSwitch::name)->choices;
    value = Value(std::string(choices[choice.choice<std::size_t>(choices)]));
  } else if (before->flag() || before->number()) {
    // In Lua any text is true, so a slip here would pass unnoticed.
    value = before->flag() ? Value(choice.flag()) : Value(choice.number(-HUGE_VAL, HUGE_VAL));
  }
  plan.setup.rules.set(choice.key(), std::move(value));
}

void override_rule(Plan& plan, const Setting& choice) {
  if (choice.value().is_nil()) {
    throw Error(choice.where(), fmt::format("{} is not of the form name=value", quote(choice.key())),
                plan.setup.rules.empty() ? "this game has no switches"
                                         : "the switches are " + enumerate(plan.setup.rules.names(), "and"));
  }
  set_rule(plan, choice, choice.where());
}

/// A script has whichever rules the deck's own `playtest:` gives it.
void read_rules(Plan& plan, const Node& rules, bool is_the_decks, const Scope& scope, Diagnostics& problems) {
  const auto set = [&](const Setting& choice, const Location& name_at) {
    is_the_decks && !plan.type ? plan.setup.rules.set(choice.key(), choice.value()) : set_rule(plan, choice, name_at);
  };
  if (rules.kind == Node::Kind::scalar && !rules.is_nothing()) {
    const Setting computed = Expr(rules, "rules").read(scope);
    for (const auto& [name, choice] : computed.map()) set({choice, rules.where, name}, rules.where);
    return;
  }
  for (const Node::Entry& entry : rules.as_map("'rules'")) {
    problems.attempt([&] { set(Expr(*entry.value, entry.key).read(scope), entry.key_location); });
  }
}

void read_settings(Plan& plan, const Keys& keys, bool is_the_decks, const Scope& scope, Diagnostics& problems) {
  keys.read("players", scope, [&](const Setting& players) { set_players(plan, players); });
  keys.read("bot", scope, [&](const Setting& bots) { set_bots(plan, bots); });
  if (const Node* rules = keys.node("rules"))
    problems.attempt([&] { read_rules(plan, *rules, is_the_decks, scope, problems); });
}

void apply(const PlaytestOptions& options, Plan& plan, Diagnostics& problems) {
  if (options.games) problems.attempt([&] { set_games(plan, *options.games); });
  if (options.players) problems.attempt([&] { set_players(plan, *options.players); });
  if (options.bot) problems.attempt([&] { set_bots(plan, *options.bot); });
  for (const Setting& rule : options.rules) problems.attempt([&] { override_rule(plan, rule); });
  // A script's further streams are later games of the first, so that any game can be replayed by its number.
  plan.games.key.add(plan.type ? options.stream : 0);
  plan.games.first = plan.type ? 0 : options.stream * most_games;
  if (!options.replay) return;
  problems.attempt([&] { plan.games.first = options.replay->count(1, 2 * most_games) - 1; });
  plan.games.count = 1;
}

}  // namespace

std::string Plan::name() const { return type ? std::string(type->name) : script.front()->path.filename().string(); }

Names Plan::known_bots() const {
  return concatenated(Names(bot_names.begin(), bot_names.end() - (type ? 1 : 0)), setup.strategies);
}

std::string Plan::bots() const {
  return join(mapped(setup.bots, [&](Bot bot) { return setup.bot_name(bot); }), ",");
}

Hint Plan::changes_from(const Plan& other) const {
  Hint hint;
  if (setup.players != other.setup.players) hint.extend({" ", Choice::players, fmt::format(" {}", setup.players)});
  if (setup.bots != other.setup.bots) hint.extend({" ", Choice::bot, " " + bots()});
  for (const auto& [name, value] : setup.rules) {
    if (value == *other.setup.rules.find(name)) continue;
    hint.extend({" ", Choice::rule, " " + shell_quoted(name + "=" + value.to_json())});
  }
  return hint;
}

const KeyTable& check_playtest_keys() {
  using enum Key::Type;
  static const KeyTable keys{
      "a check's 'playtest'",
      {
          {"players", integer, "How many players sit at the table."},
          {"bot", any, "How the players choose: random, greedy, smart, a strategy, or several that take turns.",
           bot_names},
          {"rules", map, "The game's rule switches, from name to choice."},
      }};
  return keys;
}

const KeyTable& playtest_keys() {
  using enum Key::Type;
  static const std::vector<Key> own{
      {"script", any, "The Lua file with the game's rules, or a list of such files."},
      {"game", choice, "A built-in game, in place of a script.", game_names()},
      {"games", integer, "How many games to play."},
      {"strategies", list, "Names for greedy bots that the script tells apart with game.strategy(seat)."},
  };
  static const KeyTable keys{"'playtest'", concatenated(own, check_playtest_keys().keys)};
  return keys;
}

Plan read_plan(const Deck& deck, Files& files) {
  Lua lua(deck.script);
  const RootScope scope(lua, deck.globals, deck.random_key());
  Diagnostics problems;
  const Keys keys(*deck.playtest, playtest_keys(), problems);
  std::optional<Plan> plan;
  if (keys.node("game") && keys.node("script")) {
    problems.add({keys.node("script")->where, "'playtest' has both a game and a script", "keep one of them"});
  } else if (keys.node("game")) {
    keys.read("game", scope, [&](const Setting& game) { plan = built_in_plan(game); });
  } else if (keys.node("script")) {
    keys.read("script", scope, [&](const Setting& script) { plan = scripted_plan(script, files); });
  } else {
    problems.add({deck.playtest->where, "'playtest' does not name its game", "add 'script:', and " + game_hint()});
  }
  // The other keys are judged by the game's own limits and switches.
  if (!plan) throw Error(problems.all());
  plan->games.key = deck.random_key().add("playtest");
  keys.read("games", scope, [&](const Setting& games) { set_games(*plan, games); });
  keys.read("strategies", scope, [&](const Setting& names) { set_strategies(*plan, names); });
  read_settings(*plan, keys, true, scope, problems);
  problems.throw_if_errors();
  return std::move(*plan);
}

Plan changed_plan(std::optional<Plan> plan, const Deck& deck, const PlaytestOptions& options, const Check* check) {
  if (!plan)
    throw Error(deck.file, "the deck names no game to simulate", "add 'playtest: {script: FILE}', and " + game_hint());
  Diagnostics problems;
  apply(options, *plan, problems);
  if (check && check->playtest) {
    Lua lua(deck.script);
    const RootScope scope(lua, deck.globals, deck.random_key());
    problems.attempt(
        [&] { read_settings(*plan, Keys(*check->playtest, check_playtest_keys(), problems), false, scope, problems); });
  }
  problems.throw_if_errors();
  return std::move(*plan);
}

}  // namespace deckle
