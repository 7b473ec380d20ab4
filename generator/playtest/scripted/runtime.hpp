#pragma once

#include <unordered_map>

#include "deck/deck.hpp"
#include "input/expr/lua.hpp"
#include "input/expr/sandbox.hpp"
#include "platform/watchdog.hpp"
#include "playtest/game.hpp"

namespace deckle {

/// What all the workers of a scripted game share.
struct GameScript {
  const Deck& deck;
  std::vector<SourcePtr> files;
  Setup setup;
  /// As checks see them.
  Value cards;
  Value rules;
};

/// One worker's Lua state. The script is compiled once; its globals, the cards and the rules are new in each game.
class Runtime {
 public:
  /// Throws if the script cannot be compiled.
  Runtime(const GameScript& script, Watchdog& watchdog);

  /// Throws an Error at the script's line, with the calls that led there.
  void play(Match& match);

 private:
  /// The functions that game.lua is given.
  struct Host;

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
  Match* match_ = nullptr;
  std::size_t lines_logged_ = 0;
  /// Of the last error: the innermost line of the script, and the calls.
  std::optional<Location> failed_at_;
  Names trace_;
};

}  // namespace deckle
