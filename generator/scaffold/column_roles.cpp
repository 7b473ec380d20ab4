#include "scaffold/column_roles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/color.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/tables/headings.hpp"
#include "scaffold/cell_helpers.hpp"
#include "scaffold/guesses.hpp"

namespace deckle {
namespace {

/// "anzahl" for "Anzahl im Deck", and "ability" for "Ability 2".
std::string gist_of(const std::string& words) {
  Names kept;
  for (const std::string_view word : split(words, '_')) {
    if (!is_among(word, filler_words) && !parse_number(word)) kept.emplace_back(word);
  }
  return join(kept, "_");
}

/// The first whole number in a short cell, as in "x3".
std::optional<double> count_in(std::string_view cell) {
  std::string_view rest = cell.substr(std::min(cell.find_first_not_of("xX× "), cell.size()));
  const auto number = take_number(rest);
  const bool is_count =
      number && *number >= 0 && *number == std::floor(*number) && rest.find_first_not_of("xX× ") == nowhere;
  return is_count ? number : std::nullopt;
}

bool is_color_code(std::string_view cell, bool needs_hash) {
  const bool is_bare = !needs_hash && cell.size() == 6 && parse_color(fmt::format("#{}", cell));
  return is_bare || ((cell.size() == 4 || cell.size() == 7) && cell.starts_with('#') && parse_color(cell));
}

bool are_color_codes(const Column& column) {
  // Elsewhere, #101 is likelier to be a card's number.
  const bool is_called_so = matches_any("*colo* *farbe *couleur *hex* *bg* *background*", column.words());
  const auto is_code = [&](const std::string& cell) {
    return is_color_code(cell, !is_called_so) && (is_called_so || cell.size() == 7);
  };
  const Names cells = column.values();
  return std::ranges::any_of(cells, is_code) &&
         std::ranges::all_of(cells, [&](const std::string& cell) { return is_code(cell) || parse_color(cell); });
}

bool is_machine_value(const std::string& cell) {
  const bool is_long_code = cell.size() >= 24 && lower(cell).find_first_not_of("0123456789abcdef-") == nowhere;
  const bool is_timestamp = cell.size() >= 19 && cell[4] == '-' && cell[13] == ':' && parse_number(cell.substr(0, 4));
  return (cell.find(' ') == nowhere && (cell.starts_with("http") && cell.find("://") != nowhere)) || is_long_code ||
         is_timestamp;
}

bool is_monotonous(const Column& column) {
  constexpr std::size_t fewest = 5;
  const Names& cells = column.cells;
  const auto is_no_step = [](const std::string& a, const std::string& b) {
    return parse_number(b) != parse_number(a).value_or(-2) + 1;
  };
  return cells.size() >= fewest &&
         ((column.has_words && !cells[0].empty() && std::ranges::count(cells, cells[0]) == std::ssize(cells)) ||
          (cells.size() > 3 * fewest && std::ranges::adjacent_find(cells, is_no_step) == cells.end()));
}

class Guesser {
 public:
  explicit Guesser(GroupPlan& group)
      : group_(group), has_header_(!std::ranges::all_of(group.columns, &Column::is_unnamed)) {}

  void apply(const Guess& guess) {
    if (group_.chosen_roles.contains(guess.role) && guess.role < Role::stat) return;
    for (const std::string_view pattern : split(guess.headings, ' ')) {
      for (Column& column : group_.columns) {
        if (!guess.takes_all && group_.find(guess.role)) return;
        if (column.is_placed || !is_called(column, pattern) || !holds(column, guess)) continue;
        column.role = guess.role;
        column.is_placed = true;
        column.is_bookkeeping = guess.mark == Mark::bookkeeping;
        column.is_lead = guess.mark == Mark::lead;
        column.is_color_code = guess.mark == Mark::color_code;
        column.is_tick = guess.mark == Mark::tick;
        for (std::string& cell : column.is_tick ? std::span(column.cells) : std::span<std::string>())
          cell = ticked(cell);
      }
    }
  }

 private:
  bool is_called(const Column& column, std::string_view pattern) {
    auto [known, is_new] = names_.try_emplace(&column);
    if (is_new) {
      const std::string words = !column.is_unnamed() ? column.words() : has_header_ ? "(unnamed)" : "(no_header)";
      known->second = {words, gist_of(words), column.name()};
    }
    return std::ranges::any_of(known->second, [&](const std::string& name) { return matches_glob(pattern, name); });
  }

  const std::string& ticked(const std::string& cell) {
    const auto [known, is_new] = ticks_.try_emplace(cell);
    if (is_new) known->second = helpers_.call("Ticked", Value(cell));
    return known->second;
  }

  [[nodiscard]] bool repeats_another(const Column& column) const {
    const auto says_the_same = [](const std::string& a, const std::string& b) {
      return a == b || column_name(a) == column_name(b);
    };
    const auto without_language = [](const Column& some) {
      const std::string words = some.words();
      const std::size_t end = words.rfind('_');
      return end != nowhere && is_language(words.substr(end + 1)) ? words.substr(0, end) : words;
    };
    const bool is_translated = without_language(column) != column.words();
    return column.has_words && std::ranges::any_of(group_.columns, [&](const Column& other) {
             if (&other == &column || !other.is_printed_as_text() || !(other.is_placed || &other < &column))
               return false;
             return (is_translated && without_language(other) == without_language(column)) ||
                    (column.cells.size() > 2 && other.role < Role::stat &&
                     std::ranges::equal(column.cells, other.cells, says_the_same));
           });
  }

  bool holds_kind(const Column& column, Cells cells) {
    constexpr std::size_t long_cell = 30;
    const auto is_varied = [&] { return 2 * column.values().size() > group_.rows.size(); };
    const auto all_are = [&](const auto& test) {
      return column.longest() > 0 && std::ranges::all_of(column.values(), test);
    };
    const Column* first_text = group_.find(Role::text);
    switch (cells) {
      case Cells::any: return true;
      case Cells::filled: return column.longest() > 0;
      case Cells::words: return column.has_words;
      case Cells::names:
        return column.has_words && !column.has_paragraphs && is_varied() && !(first_text && first_text < &column);
      case Cells::kinds: {
        const std::size_t kinds = column.values().size();
        return column.has_words && !group_.find(Role::suit) && !is_varied() && kinds > 1 && kinds <= 8 &&
               column.usual() > 3 && !has(column.cells, "") && !holds_kind(column, Cells::ticks) &&
               (!has_header_ || !column.is_unnamed());
      }
      case Cells::prose: return column.has_words && column.usual() > long_cell && !(has_header_ && column.is_unnamed());
      case Cells::some_prose:
        return column.has_words && column.longest() > long_cell && !(has_header_ && column.is_unnamed());
      case Cells::lone_prose:
        return holds_kind(column, Cells::some_prose) && std::ranges::none_of(group_.columns, [&](const Column& other) {
                 return &other != &column && !other.is_placed && holds_kind(other, Cells::some_prose) &&
                        !repeats_another(other);
               });
      case Cells::dense_words:
        return column.has_words && 2 * std::ranges::count(column.cells, "") <= std::ssize(column.cells);
      case Cells::paragraphs: return column.has_paragraphs;
      case Cells::lone_words: return column.has_words && group_.columns.size() == 1;
      case Cells::leads:
        return column.has_words && &column != &group_.columns.back() && (&column)[1].role == Role::text &&
               !(&column)[1].has_paragraphs && join(column.cells, "").find_first_of("0123456789") == nowhere &&
               column.usual() > 2;
      case Cells::counts: return could_be_copies(column);
      case Cells::monotonous: return is_monotonous(column);
      case Cells::color_codes: return are_color_codes(column);
      case Cells::machine_values: return all_are(is_machine_value);
      case Cells::ticks:
        return column.longest() < 10 && all_are([&](const std::string& cell) { return trim(ticked(cell)).empty(); }) &&
               column.values() != Names{"N"} &&
               (has(column.cells, "") || lower(column.cells[0]) != "x" || column.values().size() > 1);
      case Cells::pictures: return false;
      case Cells::maps: return column.has_maps;
      case Cells::hidden: return column.is_hidden;
      case Cells::repeats: return repeats_another(column);
    }
    return false;
  }

  bool holds(const Column& column, const Guess& guess) {
    const bool is_limited = guess.longest < nowhere / 2;
    // A title that is too long on one card is cut short there.
    const bool may_run_on = guess.role == Role::title && guess.cells != Cells::lone_words;
    if (is_limited && (guess.role == Role::title || guess.mark == Mark::lead) && column.usual() > guess.longest)
      return false;
    return (!is_limited || may_run_on || column.longest() <= 2 * guess.longest + 1) && holds_kind(column, guess.cells);
  }

  GroupPlan& group_;
  bool has_header_;
  CellHelpers helpers_;
  std::map<const Column*, Names> names_;
  std::unordered_map<std::string, std::string> ticks_;
};

void leave_out_unfinished_rows(GroupPlan& group) {
  const auto is_main = [](const Column& column) {
    return column.role == Role::title || column.role == Role::text || column.role == Role::picture ||
           column.field == "key";
  };
  if (!group.find(Role::title) && !group.find(Role::text)) return;
  std::vector<bool> is_card(group.rows.size());
  for (const Column& column : group.columns) {
    for (std::size_t row = 0; row < is_card.size() && is_main(column); ++row)
      is_card[row] = is_card[row] || !column.cells[row].empty();
  }
  const auto cards = std::ranges::count(is_card, true);
  if (cards == 0 || cards == std::ssize(is_card)) return;
  const auto take_those = [&](const Names& cells, bool wanted) {
    Names taken;
    for (std::size_t row = 0; row < cells.size(); ++row) {
      if (is_card[row] == wanted) taken.push_back(cells[row]);
    }
    return taken;
  };
  group.unfinished_rows = take_those(group.rows, false);
  group.rows = take_those(group.rows, true);
  for (Column& column : group.columns) column.cells = take_those(column.cells, true);
  group.needed = filtered(group.columns, is_main);
}

/// Makes tiles of the short columns, and leaves off what would crowd any card. False if that costs a column anything.
bool share_out_the_rest(GroupPlan& group) {
  constexpr std::size_t most_lines_of_stats = 2;
  // Across a card, at the smallest size.
  constexpr std::size_t letters_per_line = 44;
  std::vector<Column*> rest;
  for (Column& column : group.columns) {
    if (column.role == Role::stat || column.role == Role::detail) rest.push_back(&column);
  }
  // A card's own numbers have the first claim, after what the user has placed.
  std::ranges::stable_sort(rest, {}, [](const Column* column) {
    return std::tuple(!column->is_chosen, column->is_bookkeeping, column->is_tick, column->longest() > 5,
                      !column->all_counts);
  });
  const auto is_short = [&](const Column& column) {
    if (column.is_chosen || group.chosen_roles.contains(Role::stat)) return column.role == Role::stat;
    return !column.is_tick && column.longest() > 0 && column.longest() <= 5 && length(column.label()) <= 20;
  };
  // Sparse columns take little room, so it is what each card has that counts.
  const auto with = [](std::vector<std::size_t> counts, const Column& column) {
    for (std::size_t row = 0; row < counts.size(); ++row) counts[row] += column.cells[row].empty() ? 0U : 1U;
    return counts;
  };
  bool has_room = true;
  std::vector<std::size_t> stats(group.rows.size());
  std::size_t per_line = 5;
  for (Column* column : filtered(rest, [&](const Column* each) { return is_short(*each); })) {
    const std::size_t fewer = std::clamp<std::size_t>(letters_per_line / (length(column->label()) + 1), 1, per_line);
    if (std::ranges::max(with(stats, *column)) > fewer * most_lines_of_stats && !column->is_chosen) {
      has_room = false;
      continue;
    }
    column->role = Role::stat;
    per_line = fewer;
    stats = with(std::move(stats), *column);
  }
  const std::size_t most_stats = std::ranges::max(stats);
  const std::size_t lines = (most_stats + per_line - 1) / per_line;
  group.stats_per_line =
      std::min(per_line, lines == 0 ? 2 : std::max<std::size_t>(2, (most_stats + lines - 1) / lines));

  const std::size_t most_details = (lines == 0 ? 8U : lines == 1 ? 6U : 3U) + (group.find(Role::text) ? 0U : 4U);
  std::vector<std::size_t> details(group.rows.size());
  for (Column* column : rest) {
    if (column->role != Role::detail) continue;
    const bool fits =
        !group.chosen_roles.contains(Role::detail) && std::ranges::max(with(details, *column)) <= most_details;
    if (fits || column->is_chosen) {
      details = with(std::move(details), *column);
    } else {
      column->role = Role::left_off;
      has_room = false;
    }
  }
  return has_room;
}

bool answers_to(const Column& column, const std::string& name) {
  return name == column.name() || name == column.heading ||
         (!column_name(name).empty() && column_name(name) == column_name(column.name()));
}

void place(Column& column, Role role, GroupPlan& group, const Location& where) {
  const auto refuse = [&](std::string_view fault, const char* hint) {
    throw Error(
        where, fmt::format("{} cannot be {}: {}", quote(column.name()), quote(name_of(role, part_names)), fault), hint);
  };
  if (role == Role::copies && !could_be_copies(column))
    refuse("its cells are not counts", "each is a whole number up to 500, or empty for 1");
  if (role != Role::left_off && column.has_maps) refuse("it holds maps", "choose a column of words or numbers");
  if (column.is_chosen && column.role != role) refuse("it has another part already", "give each column one part");
  if (role != Role::text && role < Role::stat && group.find(role) && group.find(role) != &column)
    refuse("another column is", "name one");
  column.role = role;
  column.is_placed = column.is_chosen = true;
  column.is_color_code = role == Role::suit && are_color_codes(column);
}

}  // namespace

bool could_be_copies(const Column& column) {
  constexpr double most_of_a_card = 500;
  double cards = 0;
  std::size_t others = 0;
  for (const std::string& cell : column.cells) {
    if (count_in(cell) > most_of_a_card) return false;
    cards += count_in(cell).value_or(1);
    others += cell.empty() || count_in(cell) ? 0U : 1U;
  }
  return !column.entry && cards > 0 && cards <= limits::cards && 5 * others <= column.cells.size() &&
         (others == 0 || column.longest() <= 12);
}

bool is_heading_for(Role role, const Column& column) {
  const std::string words = column.words();
  return std::ranges::any_of(guesses(), [&](const Guess& guess) {
    return guess.role == role && !guess.takes_all && !guess.headings.ends_with(" *") && guess.headings != "*" &&
           guess.cells != Cells::lone_words &&
           (matches_any(guess.headings, words) || matches_any(guess.headings, gist_of(words)));
  });
}

void place_columns(DeckPlan& plan, const Located<std::vector<PartChoice>>& choices) {
  for (const auto& [role, name] : choices.value) {
    Names known;
    bool is_found = name.empty();
    for (GroupPlan& group : plan.groups) {
      Column* column = name.empty() ? nullptr : find_by(group.columns, true, [&name = name](const Column& each) {
        return answers_to(each, name);
      });
      if (column) place(*column, role, group, choices.where);
      // More stats and details may be guessed, unless none is wanted.
      if (name.empty() || (column && role < Role::stat)) group.chosen_roles.insert(role);
      is_found = is_found || column;
      known = concatenated(known, mapped(group.columns, &Column::name));
    }
    if (!is_found) throw Error(choices.where, "there is no column " + quote(name), suggest(column_name(name), known));
  }
}

void guess_roles(GroupPlan& group) {
  Guesser guesser(group);
  for (const Guess& guess : guesses()) guesser.apply(guess);
  leave_out_unfinished_rows(group);
  // A little bookkeeping may stay where there is room for all.
  const GroupPlan unshared = group;
  if (share_out_the_rest(group) && std::ranges::count_if(group.columns, &Column::is_bookkeeping) < 3) return;
  group = unshared;
  for (Column& column : group.columns) {
    if (column.is_bookkeeping) column.role = Role::left_off;
  }
  share_out_the_rest(group);
}

}  // namespace deckle
