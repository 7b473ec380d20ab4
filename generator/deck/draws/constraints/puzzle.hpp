#pragma once

#include <functional>
#include <variant>

#include "deck/draws/picker.hpp"
#include "deck/draws/quotas.hpp"

/// The draws of some cards and the rules on them, as numbers alone. `repair_draws` fills it in, and `solve` answers.
namespace deckle::puzzle {

/// What one card holds of each of its draws; nothing where it takes no part.
using Hands = std::vector<std::optional<Hand>>;

enum class Kind {
  /// A card breaks it or not, whatever the others hold.
  card,
  /// The counts of an account's options.
  counts,
  /// No two cards have the same token.
  unique,
  /// Tokens repeat no more than they do at the start.
  varied,
  /// No token is on more cards than at the start.
  steady,
};

/// Options that are counted together.
struct Account {
  std::size_t rule = 0;
  std::size_t options = 0;
  /// The counts must fit one of these, each with a quota for every option. With none, nothing is counted.
  std::vector<std::vector<Quota>> windows{};
};

struct Token {
  std::size_t rule = 0;
  std::uint64_t key = 0;
};

/// What the rules make of one card's hands.
struct Verdict {
  /// False if no card can be made of them, as when `take` asks for another size.
  bool fits = true;
  std::vector<std::size_t> broken{};
  std::vector<Token> tokens{};
  /// It may not hold for other cards with the same `data_key`.
  bool personal = false;
  /// The work that it took, in moves of the search.
  std::int64_t effort = 0;
};

/// One card's part in the puzzle.
struct CardDraws {
  /// For each of its hands: the account, and which draw it is.
  std::vector<std::size_t> accounts;
  std::vector<std::size_t> draws;
  Hands start;
  /// The hands that the lock has for it, where it has any, and the price of changing one or more.
  Hands kept;
  std::int64_t price = 0;
  /// Equal for cards that differ in nothing but their hands and ids.
  std::uint64_t data_key = 0;
};

struct Puzzle {
  std::vector<Kind> rules;
  std::vector<Account> accounts;
  std::vector<CardDraws> cards;
  std::function<Verdict(std::size_t card, const Hands& hands)> judge;
  /// Whether the order within a hand can change a verdict.
  bool order_counts = false;
  /// Whether every deck that the rules allow is a solution, so that having none proves them impossible.
  bool is_complete = true;
};

/// More cards must differ than can.
struct Shortage {
  std::size_t cards = 0;
  std::size_t different = 0;
};

struct Collision {
  /// Otherwise the search gave up.
  bool proved = false;
  std::vector<std::size_t> rules;
  std::optional<Shortage> shortage{};
};

/// Hands for all cards that break no rule, at as low a price as it can find. The work is bounded.
std::variant<std::vector<Hands>, Collision> solve(const Puzzle& puzzle, Random& random);

/// The windows in which no picked option scores more than margin + 1 above the lowest, for as many picks as `counts`
/// has. A wide margin has too many to list, and then clears `is_complete`.
std::vector<std::vector<Quota>> balanced_windows(const std::vector<std::int64_t>& penalties, std::int64_t margin,
                                                 const std::vector<std::size_t>& counts, bool& is_complete);

}  // namespace deckle::puzzle
