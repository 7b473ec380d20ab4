#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/card.hpp"
#include "core/diagnostic.hpp"
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "playtest/figures.hpp"

/// What a game implements so that it can be playtested.
namespace deckle {

/// After these come a script's strategies, in their order. A built-in game has only the first two.
enum class Bot : std::uint8_t { random, greedy, smart };
inline constexpr std::array<std::string_view, 3> bot_names{"random", "greedy", "smart"};

/// A rule that a designer may try either way, under `playtest:` or for one run.
struct RuleSwitch {
  std::string_view name;
  /// The first is the rule as printed. A flag has "true" and "false".
  std::vector<std::string_view> choices;
};

/// What all the games of one run have in common. Only the cards are not yet checked against the GameType.
struct Setup {
  /// The cards of the selected sets. They outlive the Game.
  CardRefs cards;
  std::size_t players = 4;
  /// The choice in force for every switch, as text; or whatever a script's `rules` hold.
  Map rules{};
  /// They take the seats in turn, starting one further on in each game.
  std::vector<Bot> bots{Bot::random};
  /// Where the deck names its game, for messages.
  Location where{};
  Names strategies{};

  [[nodiscard]] std::string bot_name(Bot bot) const;
  [[nodiscard]] bool rule_is(std::string_view name, std::string_view choice) const;
  /// The error for a card that the game cannot play. It names the card's set; `why` reads like "it has no 'num'".
  [[nodiscard]] Error refusal(const Card& card, std::string_view why) const;
};

/// A card on the table when a game is over.
struct Placement {
  const Card* card = nullptr;
  /// Its column and row on the grid of its shape, from any origin.
  Point at;
  /// Edges clockwise.
  int turns = 0;
  bool face_down = false;
};

/// In the order that they are painted.
using Placements = std::vector<Placement>;

/// Hears what a game tells of itself, line by line.
using Log = std::function<void(std::string_view line)>;

/// What one game observed of a figure that was not declared.
struct Observed {
  std::string name;
  Ratio sum{0, 0};
  /// Each observation was 0 or 1.
  bool is_share = true;
};

Error too_many_figures(const Location& where);

/// How often a seat played a card, which is known by its place in Setup::cards.
struct Play {
  std::size_t card = 0;
  std::size_t seat = 0;
  std::size_t times = 1;
};

/// A choice between two options or more.
struct Decision {
  /// The same for all that one place in the script asks for.
  std::uint64_t question = 0;
  std::size_t seat = 0;
  std::size_t options = 0;
};

/// Overrules the bot at one decision of a game. Both count from 0.
struct Overruling {
  std::size_t decision = 0;
  std::size_t option = 0;
  /// The game fills in the card that the option stands for.
  std::optional<std::size_t> card{};
};

/// Puts a copy of `other` in a card's place. Its plays count as that card's.
struct Replacement {
  std::size_t card = 0;
  std::size_t other = 0;
};

/// One game: what it is played with, and what came of it.
struct Match {
  /// From 0.
  std::size_t number = 0;
  /// The game has no other chance.
  Random random;
  /// By seat.
  std::vector<Bot> bots;
  /// Of a game that someone will look at. Otherwise the log is empty, and the table may stay so.
  bool is_watched = false;
  Log log{};
  /// For experiments, in a game that tells of cards.
  bool notes_decisions = false;
  std::optional<Overruling> overruling{};
  std::vector<Replacement> replacements{};

  /// For the figures that the game has declared.
  Tally& tally;
  std::vector<Observed> records{};
  /// The seats, from 0, each once.
  std::vector<std::size_t> winners{};
  /// One for each card and seat, in the order of their first plays.
  std::vector<Play> played{};
  std::vector<Decision> decisions{};
  Placements table{};
  /// Set before an Error is thrown for a game that went on too long.
  bool has_run_away = false;

  /// A shared win is split.
  [[nodiscard]] double win_of(std::size_t seat) const;
};

/// Which games to play. Each has a random stream of its own, from `key` and its number.
struct Games {
  Hash key{};
  std::size_t count = 0;
  std::size_t first = 0;

  /// The one at `index` from the first, before it is played.
  [[nodiscard]] Match match(const Setup& setup, std::size_t index, Tally& tally) const;
};

/// A game with its cards, players and rules fixed.
class Game {
 public:
  virtual ~Game() = default;

  /// What `play` measures. A Tally knows each figure by its place in this list.
  [[nodiscard]] virtual std::vector<Figure> figures() const = 0;
  /// Whether `play` tells which cards were played.
  [[nodiscard]] virtual bool tells_of_cards() const { return false; }
  /// All cores call this on one object, each with a `worker` of its own.
  virtual void play(Match& match, std::size_t worker) const = 0;
};

/// A game that a deck can name under `playtest:`.
struct GameType {
  std::string_view name;
  std::size_t fewest_players = 2;
  std::size_t most_players = 6;
  /// How many games to play unless told otherwise.
  std::size_t games = 10'000;
  Bot bot = Bot::random;
  std::vector<RuleSwitch> switches;
  /// Throws an Error if the cards cannot be played.
  std::unique_ptr<Game> (*make)(const Setup& setup) = nullptr;
};

namespace meadowmight {
/// Plays the base set. A tile has the fields `fences` and `figure`, and a Sheeple also `player`.
GameType game_type();
}  // namespace meadowmight

namespace pyrrameds {
/// Plays the base set and Intensive Care.
GameType game_type();
}  // namespace pyrrameds

/// Every game that Deckle knows.
std::span<const GameType> game_types();

}  // namespace deckle
