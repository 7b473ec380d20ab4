#pragma once

#include <span>

#include "scaffold/columns.hpp"

namespace deckle {

/// What a column must hold for a guess to take it.
enum class Cells {
  any,
  /// Something, in at least one row.
  filled,
  words,
  /// Words, in most rows.
  dense_words,
  /// Words that differ from card to card, before any text.
  names,
  /// A few words that come again and again.
  kinds,
  /// Long in most rows, or in some.
  prose,
  some_prose,
  /// Likewise, and no other column that is left is. Among several, each needs its label.
  lone_prose,
  paragraphs,
  /// Words, in the only column.
  lone_words,
  /// Short words, just before a text.
  leads,
  counts,
  /// Only find_pictures() can tell.
  pictures,
  /// 1, 2, 3 and so on, or one value on every card.
  monotonous,
  color_codes,
  /// Addresses, timestamps and long codes.
  machine_values,
  ticks,
  maps,
  hidden,
  /// Beside a column that says the same in another language, or another case.
  repeats
};

/// How a guess marks the columns that it takes.
enum class Mark { none, bookkeeping, lead, tick, color_code };

struct Guess {
  Role role;
  /// Patterns for Column::words(), the likeliest first and set apart by spaces. They are also tried without its numbers
  /// and `filler_words`. A column with no heading is "(unnamed)", or "(no_header)" if no column has one.
  std::string_view headings;
  Cells cells = Cells::any;
  /// In letters: of the usual title or lead, and about half of the longest cell of any other.
  std::size_t longest = nowhere / 2;
  /// It takes every such column, and not just the first, and that only if the role is free.
  bool takes_all = false;
  Mark mark = Mark::none;
};

/// All that `new` guesses about columns. Each guess takes what those before it have left.
std::span<const Guess> guesses();

/// In the languages that the guesses know.
inline constexpr std::string_view filler_words =
    "a the of in per to total deck decks card cards set box game print im pro der karte karten stapel spiel de du d en "
    "dans le la par carte cartes paquet jeu del el por carta cartas mazo baraja di nel mazzo no na baralho het van "
    "kaart kaarten w talii kart v balíčku karet в колоде карт";

/// Patterns for the name of a sheet or a list, and what one of that name holds in place of cards.
struct TableGuess {
  std::string_view names;
  std::string_view holds;
};
std::span<const TableGuess> table_guesses();

/// Whether one of the patterns, which are set apart by spaces, matches.
bool matches_any(std::string_view patterns, std::string_view name);

}  // namespace deckle
