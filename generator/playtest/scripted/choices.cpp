#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "input/expr/lua_values.hpp"
#include "playtest/scripted/runtime.hpp"

namespace deckle {

/// game.lua has checked their arguments. Lua leaves them by longjmp, so they hold no object with a destructor.
struct Runtime::Choices {
  static std::size_t seat_of(lua_State* state) { return static_cast<std::size_t>(lua_tointeger(state, 1) - 1); }

  /// Takes a card, or its id or name.
  static int card_number(lua_State* state) {
    const auto place = lua_type(state, 1) == LUA_TSTRING
                           ? value_at(of(state).script_.places_by_name, lua_values::text_at(state, 1))
                           : place_of(state, 1);
    return place ? push_place(state, *place) : 0;
  }

  /// Takes a seat, and rolls a die of its bot's own.
  static int whim(lua_State* state) {
    const auto sides = static_cast<std::size_t>(lua_tointeger(state, 2));
    return push_place(state, of(state).now_.whims[seat_of(state)].below(sides));
  }

  static int see(lua_State* state) {
    std::vector<Sight>& sights = of(state).now_.sights[seat_of(state)];
    if (!add_sights(state, sights)) return luaL_error(state, "see() shows only numbers, text, and true or false");
    if (sights.size() > limits::game_figures) return luaL_error(state, "see() was given over 1,000 different names");
    return 0;
  }

  /// The line that called `choose`, together with the one that defines its `rate`.
  static std::uint64_t question_of(lua_State* state, int rate) {
    Hash question;
    lua_Debug frame;
    if (lua_getstack(state, 2, &frame) != 0 && lua_getinfo(state, "Sl", &frame) != 0)
      question.add(frame.short_src).add(static_cast<std::uint64_t>(frame.currentline));
    if (!lua_isfunction(state, rate)) return question.value();
    lua_pushvalue(state, rate);
    lua_getinfo(state, ">S", &frame);
    return question.add(static_cast<std::uint64_t>(frame.linedefined)).value();
  }

  /// Takes a seat, the options as plain tables, `rate`, and its ratings. Gives the place of the smart bot's choice.
  static int think(lua_State* state) {
    Runtime& runtime = of(state);
    Situation& situation = runtime.situation_;
    situation.seat = seat_of(state);
    situation.options = lua_rawlen(state, 2);
    situation.traits.clear();
    situation.ratings.clear();
    for (std::uint32_t option = 0; option < situation.options; ++option) {
      lua_rawgeti(state, 2, option + 1);
      add_traits(state, option, situation.traits);
      if (lua_rawgeti(state, 4, option + 1) != LUA_TNIL)
        situation.ratings.push_back(std::clamp(lua_tonumber(state, -1), -largest_amount, largest_amount));
      lua_pop(state, 2);
      if (situation.traits.size() > limits::values)
        return luaL_error(state, "these options have too many fields for smart");
    }
    const std::uint64_t question = question_of(state, 3);
    situation.circumstances.assign({question, scramble(question + situation.seat)});
    for (const Sight& sight : runtime.now_.sights[situation.seat]) {
      situation.circumstances.push_back(scramble(question + sight.exact));
      if (sight.rough != 0) situation.circumstances.push_back(scramble(question + sight.rough));
    }
    return push_place(state,
                      runtime.script_.smart.choose(situation, runtime.now_.whims[situation.seat], runtime.now_.lesson));
  }

  /// Takes a seat, how many options it had, and `rate`. Gives the place of another option, if the bot is overruled.
  static int decided(lua_State* state) {
    Playing& now = of(state).now_;
    const std::size_t seat = seat_of(state);
    if (now.overruled == seat) now.overruled.reset();
    if (now.match->notes_decisions && now.decisions < limits::values)
      now.match->decisions.push_back({question_of(state, 3), seat, static_cast<std::size_t>(lua_tointeger(state, 2))});
    const std::size_t decision = now.decisions++;
    if (!now.match->overruling || now.match->overruling->decision != decision) return 0;
    now.overruled = seat;
    return push_place(state, now.match->overruling->option);
  }

  /// Takes the number of the card in that option. Without this call, it stands for the next card that its seat plays.
  static int stands_for(lua_State* state) {
    Playing& now = of(state).now_;
    now.match->overruling->card = static_cast<std::size_t>(lua_tointeger(state, 1) - 1);
    now.overruled.reset();
    return 0;
  }
};

void Runtime::add_choice_functions(lua_State* state) {
  static constexpr std::array<luaL_Reg, 7> functions{{{"card_number", Choices::card_number},
                                                      {"whim", Choices::whim},
                                                      {"see", Choices::see},
                                                      {"think", Choices::think},
                                                      {"decided", Choices::decided},
                                                      {"stands_for", Choices::stands_for},
                                                      {nullptr, nullptr}}};
  lua_pushlightuserdata(state, this);
  luaL_setfuncs(state, functions.data(), 1);
}

}  // namespace deckle
