#pragma once

#include <map>
#include <unordered_map>

#include "deck/deck.hpp"
#include "input/expr/lua.hpp"
#include "input/expr/sandbox.hpp"
#include "platform/watchdog.hpp"
#include "playtest/game.hpp"
#include "playtest/scripted/traits.hpp"

namespace deckle {

/// What all the workers of a scripted game share.
struct GameScript {
  const Deck& deck;
  std::vector<SourcePtr> files;
  Setup setup;
  /// As checks see them.
  Value cards;
  Value rules;
  /// Each card's place by its id, and by its name.
  std::map<std::string, std::size_t, std::less<>> places_by_name{};
  SmartBot smart{};
};

/// One worker's Lua state. The script is compiled once; its globals, the cards and the rules are new in each game.
class Runtime {
 public:
  /// Throws if the script cannot be compiled.
  Runtime(const GameScript& script, Watchdog& watchdog);

  /// Throws an Error at the script's line, with the calls that led there. In a game that the smart bot learns
  /// from, other `whims` make the bots choose otherwise with the same luck.
  void play(Match& match, Lesson* lesson = nullptr, std::size_t whims = 0);

 private:
  /// The functions that game.lua is given: those for the bots and their decisions, and the rest.
  struct Choices;
  struct Host;

  /// To the table on top of the stack.
  void add_choice_functions(lua_State* state);
  /// Within one of those functions.
  static Runtime& of(lua_State* state);
  /// Of the card at that index of the stack, if it is one.
  static std::optional<std::size_t> place_of(lua_State* state, int index);
  /// As Lua counts, from 1.
  static int push_place(lua_State* state, std::size_t place);

  /// Calls the function on the stack under its arguments, as one job of the sandbox.
  void call(int arguments, int results, Random& random);
  [[noreturn]] void fail();

  const GameScript& script_;
  Watchdog& watchdog_;
  /// A Scope needs one; it never runs.
  Lua unused_;
  Sandbox box_;
  /// A card's place, by the view under its `deckle`, which all copies of it share.
  std::unordered_map<const void*, std::size_t> places_;
  /// The state of the game that is being played.
  struct Playing {
    Match* match = nullptr;
    Lesson* lesson = nullptr;
    /// Dice, shuffles and each seat's bot have streams of their own, so that a change to one leaves the others alone.
    Random shuffles{Hash()};
    std::vector<Random> whims{};
    std::vector<std::vector<Sight>> sights{};
    /// Where a card and a seat are in Match::played.
    std::unordered_map<std::size_t, std::size_t> plays{};
    /// For each replacement: what its card is made from, and that card's view.
    List copies{};
    std::vector<const void*> copy_views{};
    std::size_t decisions = 0;
    /// The seat that was overruled, until it plays a card or chooses again.
    std::optional<std::size_t> overruled{};
    std::size_t lines_logged = 0;
  };

  Value strategies_;
  Playing now_;
  Situation situation_;
  /// Of the last error: the innermost line of the script, and the calls.
  std::optional<Location> failed_at_;
  Names trace_;
};

}  // namespace deckle
