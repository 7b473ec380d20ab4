#include "playtest/scripted/runtime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "embedded/game_lua.hpp"
#include "input/expr/lua_values.hpp"

namespace deckle {
namespace {

/// Stack slots above the sandbox's own.
constexpr int tracer_slot = Sandbox::globals_slot + 1;
constexpr int play_slot = tracer_slot + 1;

/// What `simulate` gives under these names, a script may not record.
constexpr std::array<std::string_view, 13> taken_names{"game",      "games",        "players",    "bot",   "rules",
                                                       "sets",      "seed",         "intervals",  "cards", "standouts",
                                                       "draw_rate", "wins_by_seat", "wins_by_bot"};

/// The deck's names, and one game's chance.
class GameScope final : public Scope {
 public:
  GameScope(const Scope& parent, Random& random) : Scope(&parent), random_(random) {}

  [[nodiscard]] Random& random() const override { return random_; }

 private:
  Random& random_;
};

/// As `tostring` gives it.
std::string word_at(lua_State* state, int index) {
  const char* kind = lua_type(state, index) == LUA_TUSERDATA ? "table" : luaL_typename(state, index);
  return lua_values::key_text(state, index).value_or(kind);
}

}  // namespace

Runtime& Runtime::of(lua_State* state) { return *static_cast<Runtime*>(lua_touserdata(state, lua_upvalueindex(1))); }

std::optional<std::size_t> Runtime::place_of(lua_State* state, int index) {
  if (!lua_istable(state, index)) return std::nullopt;
  lua_getfield(state, index, reserved_name.data());
  const void* view = lua_touserdata(state, -1);
  lua_pop(state, 1);
  const Playing& now = of(state).now_;
  for (std::size_t copy = 0; copy < now.copy_views.size(); ++copy) {
    if (now.copy_views[copy] == view) return now.match->replacements[copy].card;
  }
  return value_at(of(state).places_, view);
}

int Runtime::push_place(lua_State* state, std::size_t place) {
  lua_pushinteger(state, static_cast<lua_Integer>(place) + 1);
  return 1;
}

/// Lua leaves these by longjmp, so they hold no object with a destructor outside `guard`.
struct Runtime::Host {
  static std::size_t seat_at(lua_State* state, int index) {
    const auto players = static_cast<lua_Integer>(of(state).script_.setup.players);
    const lua_Integer seat = lua_tointeger(state, index);
    if (seat < 1 || seat > players) luaL_error(state, "played() needs a seat from 1 to %I, and then a card", players);
    return static_cast<std::size_t>(seat - 1);
  }

  static std::size_t card_at(lua_State* state, int index, const char* call) {
    const auto place = place_of(state, index);
    if (!place) luaL_error(state, "%s needs one of game.cards", call);
    return *place;
  }

  static double number_at(lua_State* state, int index, double most, const char* complaint) {
    const double number = lua_tonumber(state, index);
    if (lua_type(state, index) != LUA_TNUMBER || !(std::abs(number) <= most)) luaL_error(state, "%s", complaint);
    return number;
  }

  static int roll(lua_State* state) {
    const lua_Integer sides = lua_tointeger(state, 1);
    if (sides < 1) return luaL_error(state, "roll() needs a whole number of sides, as in game.roll(6)");
    return push_place(state, of(state).now_.match->random.below(static_cast<std::size_t>(sides)));
  }

  static int shuffled(lua_State* state) {
    if (!lua_istable(state, 1) && lua_isuserdata(state, 1) == 0) return luaL_error(state, "shuffled() needs a list");
    const lua_Integer size = luaL_len(state, 1);
    if (size > static_cast<lua_Integer>(limits::values)) return luaL_error(state, "this list is too long to shuffle");
    Random& random = of(state).now_.shuffles;
    lua_settop(state, 1);
    lua_createtable(state, static_cast<int>(size), 0);
    // Each item takes a random place among those so far, and the item there moves to the end.
    for (lua_Integer end = 1; end <= size; ++end) {
      const auto place = 1 + static_cast<lua_Integer>(random.below(static_cast<std::size_t>(end)));
      lua_rawgeti(state, 2, place);
      lua_rawseti(state, 2, end);
      lua_geti(state, 1, end);
      lua_rawseti(state, 2, place);
    }
    return 1;
  }

  static int record(lua_State* state) {
    constexpr double largest = 1e100;
    constexpr const char* usage = "record() needs a name, and then a number or true or false";
    if (lua_type(state, 1) != LUA_TSTRING) return luaL_error(state, "%s", usage);
    const std::string_view name = lua_values::text_at(state, 1);
    const double value = lua_isboolean(state, 2) ? lua_toboolean(state, 2) : number_at(state, 2, largest, usage);
    Runtime& runtime = of(state);
    std::vector<Observed>& records = runtime.now_.match->records;
    auto found = std::ranges::find(records, name, &Observed::name);
    if (found == records.end()) {
      if (name.empty() || !is_valid_text(name)) return luaL_error(state, "%s", usage);
      if (std::ranges::count(taken_names, name) > 0)
        return luaL_error(state, "a figure cannot be called '%s', as the results have that already", name.data());
      runtime.box_.guard([&] {
        if (records.size() == limits::game_figures) throw too_many_figures(runtime.script_.setup.where);
        found = records.insert(found, {std::string(name)});
      });
    }
    found->sum.add({value});
    found->is_share = found->is_share && (value == 0 || value == 1);
    return 0;
  }

  static int played(lua_State* state) {
    const std::size_t seat = seat_at(state, 1);
    const std::size_t card = card_at(state, 2, "played()");
    Playing& now = of(state).now_;
    std::vector<Play>& plays = now.match->played;
    const auto [known, is_new] = now.plays.try_emplace(card * now.whims.size() + seat, plays.size());
    if (is_new) plays.push_back({card, seat, 0});
    ++plays[known->second].times;
    if (now.overruled == seat) std::tie(now.match->overruling->card, now.overruled) = std::pair(card, std::nullopt);
    return 0;
  }

  static int place(lua_State* state) {
    constexpr double furthest = 1000;
    constexpr const char* usage = "place() needs a card, then x and y within 1000 cards of 0, and any whole turns";
    const Card* card = of(state).script_.setup.cards[card_at(state, 1, "place()")];
    const Point at{number_at(state, 2, furthest, usage), number_at(state, 3, furthest, usage)};
    const double turns = lua_isnoneornil(state, 4) ? 0 : number_at(state, 4, furthest, usage);
    if (turns != std::floor(turns)) return luaL_error(state, "%s", usage);
    Match& match = *of(state).now_.match;
    if (!match.is_watched) return 0;
    // A card that is placed again has moved.
    std::erase_if(match.table, [&](const Placement& placement) { return placement.card == card; });
    match.table.push_back({card, at, static_cast<int>(turns), lua_toboolean(state, 5) != 0});
    return 0;
  }

  static int log(lua_State* state) {
    Runtime& runtime = of(state);
    const Log& log = runtime.now_.match->log;
    if (!log || runtime.now_.lines_logged > limits::game_log_lines) return 0;
    runtime.box_.guard([&] {
      Names words;
      for (int index = 1; index <= lua_gettop(state); ++index) words.push_back(word_at(state, index));
      log(++runtime.now_.lines_logged <= limits::game_log_lines
              ? join(words, " ")
              : fmt::format("The log ends here, at the limit of {} lines.", with_commas(limits::game_log_lines)));
    });
    return 0;
  }

  static int won(lua_State* state) {
    std::vector<std::size_t>& winners = of(state).now_.match->winners;
    const std::size_t seat = seat_at(state, 1);
    if (std::ranges::count(winners, seat) == 0) winners.push_back(seat);
    return 0;
  }

  /// Gives a copy from the source that is its upvalue.
  static int copy(lua_State* state) {
    lua_values::push_copy(state, lua_upvalueindex(1));
    return 1;
  }

  /// Likewise for the cards, with the game's replacements.
  static int copy_cards(lua_State* state) {
    Playing& now = of(state).now_;
    lua_values::push_copy(state, lua_upvalueindex(2));
    if (now.copies.empty()) return 1;
    now.copy_views.clear();
    // The sources keep the views from being collected, and others from being made at their addresses.
    lua_newtable(state);
    for (std::size_t copy = 0; copy < now.copies.size(); ++copy) {
      lua_values::push_copy_source(state, now.copies[copy]);
      lua_values::push_copy(state, -1);
      lua_getfield(state, -1, reserved_name.data());
      now.copy_views.push_back(lua_touserdata(state, -1));
      lua_pop(state, 1);
      lua_rawseti(state, -4, static_cast<lua_Integer>(now.match->replacements[copy].card) + 1);
      lua_rawseti(state, -2, static_cast<lua_Integer>(copy) + 1);
    }
    lua_setfield(state, LUA_REGISTRYINDEX, "replacements");
    return 1;
  }

  /// Notes where an error was raised, while the calls are still on the stack.
  static int trace(lua_State* state) {
    constexpr int most_levels = 40;
    constexpr std::size_t most_calls = 12;
    Runtime& runtime = of(state);
    lua_Debug frame;
    for (int level = 0; level < most_levels && lua_getstack(state, level, &frame) != 0; ++level) {
      lua_getinfo(state, "Sln", &frame);
      const std::optional<Location> line = runtime.box_.line_of(frame);
      if (!line) continue;
      if (!runtime.failed_at_) runtime.failed_at_ = line;
      if (runtime.trace_.size() == most_calls) {
        runtime.trace_.emplace_back("and further calls");
        break;
      }
      runtime.trace_.push_back(fmt::format("at {}:{}{}", path_text(line->source->path), line->line,
                                           frame.name ? " in " + quote(frame.name) : ""));
    }
    return 1;
  }

  static void push_cards(lua_State* state, Runtime& runtime) {
    lua_values::push_copy_source(state, runtime.script_.cards);
    lua_values::push_copy(state, -1);
    for (std::size_t place = 0; place < runtime.script_.setup.cards.size(); ++place) {
      lua_rawgeti(state, -1, static_cast<lua_Integer>(place) + 1);
      lua_getfield(state, -1, reserved_name.data());
      runtime.places_.emplace(lua_touserdata(state, -1), place);
      lua_pop(state, 2);
    }
    lua_pop(state, 1);
  }

  /// Takes the maker of globals and the compiled files, and returns what game.lua does.
  static int start(lua_State* state) {
    static constexpr std::array<luaL_Reg, 8> host{{{"roll", roll},
                                                   {"shuffled", shuffled},
                                                   {"record", record},
                                                   {"played", played},
                                                   {"place", place},
                                                   {"log", log},
                                                   {"won", won},
                                                   {nullptr, nullptr}}};
    Runtime& runtime = of(state);
    const int files = lua_gettop(state) - 1;
    if (luaL_loadbufferx(state, embedded::game_lua.data(), embedded::game_lua.size(), "=game", "t") != LUA_OK) {
      return lua_error(state);
    }
    lua_newtable(state);
    lua_pushlightuserdata(state, &runtime);
    luaL_setfuncs(state, host.data(), 1);
    runtime.add_choice_functions(state);
    lua_pushlightuserdata(state, &runtime);
    push_cards(state, runtime);
    lua_pushcclosure(state, copy_cards, 2);
    lua_setfield(state, -2, "cards");
    lua_values::push_copy_source(state, runtime.script_.rules);
    lua_pushcclosure(state, copy, 1);
    lua_setfield(state, -2, "rules");
    lua_pushvalue(state, 1);
    lua_newtable(state);
    for (int file = 1; file <= files; ++file) {
      lua_pushvalue(state, 1 + file);
      lua_rawseti(state, -2, file);
    }
    lua_pushinteger(state, static_cast<lua_Integer>(runtime.script_.setup.players));
    lua_values::push(state, runtime.strategies_);
    lua_call(state, 5, 1);
    return 1;
  }
};

Runtime::Runtime(const GameScript& script, Watchdog& watchdog)
    : script_(script),
      watchdog_(watchdog),
      box_(script.deck.script, {"the game", limits::game_steps, limits::game_seconds}),
      strategies_(list_of(script.setup.strategies)) {
  lua_State* state = box_.state();
  if (lua_checkstack(state, static_cast<int>(script.files.size() + script.setup.players) + LUA_MINSTACK) == 0)
    throw std::bad_alloc();
  for (const lua_CFunction function : {Host::trace, Host::start}) {
    lua_pushlightuserdata(state, this);
    lua_pushcclosure(state, function, 1);
  }
  lua_pushvalue(state, Sandbox::globals_slot);
  for (const SourcePtr& file : script.files) {
    if (!box_.load(file->text, file)) box_.fail(Location{file});
  }
  Random random(script.deck.random_key());
  call(1 + static_cast<int>(script.files.size()), 1, random);
}

void Runtime::play(Match& match, Lesson* lesson, std::size_t whims) {
  const Hash key = Hash().add(match.random.next());
  now_ = {&match, lesson, Random(key)};
  now_.sights.resize(match.bots.size());
  now_.whims.reserve(match.bots.size());
  for (std::size_t seat = 0; seat < match.bots.size(); ++seat) now_.whims.emplace_back(Hash(key).add(whims).add(seat));
  for (const Replacement& replacement : match.replacements) {
    // With facts of its own, it can be told from the card that it copies.
    Map card = *(*script_.cards.list())[replacement.other].map();
    card.set(std::string(reserved_name), Value(*card.find(reserved_name)->map()));
    now_.copies.emplace_back(std::move(card));
  }
  lua_State* state = box_.state();
  lua_settop(state, play_slot);
  lua_pushvalue(state, play_slot);
  lua_pushboolean(state, match.notes_decisions || match.overruling ? 1 : 0);
  for (const Bot bot : match.bots) lua_pushinteger(state, static_cast<lua_Integer>(bot));
  call(1 + static_cast<int>(match.bots.size()), 0, match.random);
}

void Runtime::call(int arguments, int results, Random& random) {
  const RootScope root(unused_, script_.deck.globals, {});
  const GameScope scope(root, random);
  failed_at_.reset();
  trace_.clear();
  box_.begin(scope, script_.setup.where);
  const Watchdog::Subject subject(
      watchdog_, [](void* box) { static_cast<Sandbox*>(box)->interrupt(); }, &box_);
  if (lua_pcall(box_.state(), arguments, results, tracer_slot) != LUA_OK) fail();
}

void Runtime::fail() {
  const Location where = failed_at_.value_or(Location{script_.files.back()});
  try {
    if (const auto limit = box_.limit_passed()) {
      if (now_.match) now_.match->has_run_away = true;
      throw Error(where, *limit, "look for a loop that never ends, and end a game that goes on too long as a draw");
    }
    box_.fail(where);
  } catch (const Error& error) {
    Diagnostic problem = error.diagnostics().front();
    problem.trace = trace_;
    if (!failed_at_ && !box_.limit_passed()) problem.hint = "docs/playtesting.md shows what a script must do";
    throw Error({std::move(problem)});
  }
}

}  // namespace deckle
