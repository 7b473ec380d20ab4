#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "core/json.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/statistics.hpp"

namespace deckle {
namespace {

std::string label(const Value& value) {
  const std::string text = value.to_text();
  return text.empty() ? "(empty)" : text;
}

std::string bar(std::size_t count, std::size_t most) {
  constexpr std::size_t width = 32;
  const std::size_t blocks = most <= width ? count : (count * width + most - 1) / most;
  std::string text;
  for (std::size_t block = 0; block < blocks; ++block) text += "█";
  return text;
}

void print_bars(const FieldStatistics& field) {
  const std::size_t most = most_of(field.tallies, &ValueCount::count);
  std::vector<Names> rows;
  for (const ValueCount& tally : field.tallies) {
    Names& row = rows.emplace_back(Names{"    " + label(tally.value),
                                         fmt::format("{:>{}}", tally.count, std::to_string(most).size()),
                                         bar(tally.count, most)});
    for (const PickNote* picker : field.pickers) {
      const Value* penalty = picker->penalties.find(tally.value.to_text());
      if (penalty) add_if_new(row, "penalty " + penalty->to_text());
    }
  }
  print_table(rows);
}

void print_crossed(const FieldStatistics& field) {
  std::vector<Names> rows{{"    "}};
  for (const Value& value : field.across) rows.front().push_back(label(value));
  for (const ValueCount& tally : field.tallies) {
    Names& row = rows.emplace_back(Names{"    " + label(tally.value)});
    for (const std::size_t count : tally.split) row.push_back(count == 0 ? "·" : std::to_string(count));
  }
  print_table(rows);
}

void print_field(const FieldStatistics& field, const std::optional<std::string>& by, bool was_asked_for) {
  constexpr std::size_t most_rows = 40;
  std::string heading = "  " + field.field + (by ? " by " + *by : "");
  Names margins;
  for (const PickNote* picker : field.pickers) {
    add_if_new(margins, std::to_string(picker->margin));
  }
  if (!margins.empty()) heading += ", picked with margin " + enumerate(margins, "or");
  // Names and rules text would fill the screen with bars of length 1.
  const bool is_prose = field.pickers.empty() && field.tallies.size() > 12 &&
                        std::ranges::all_of(field.tallies, [](const ValueCount& tally) { return tally.value.text(); });
  if (!was_asked_for && (is_prose || field.tallies.size() > most_rows)) {
    print_line(printable(fmt::format("{}: {}; --field {} lists them", heading,
                                     counted(field.tallies.size(), "different value"), field.field)));
    return;
  }
  print_line(printable(heading));
  if (by) {
    print_crossed(field);
  } else {
    print_bars(field);
  }
}

void stats(const Arguments& arguments, Files& files) {
  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  const CardRefs cards = chosen_cards(project, arguments);
  const Names known = field_names(cards);
  for (const std::string flag : {"--by", "--field"}) {
    for (const std::string& name : arguments.all(flag)) {
      if (!has(known, name)) {
        throw Error(Location::of_flag(flag), "no card has the field " + quote(name), suggest(name, known));
      }
    }
  }
  const auto by = arguments.has("--by") ? std::optional(arguments.text("--by")) : std::nullopt;
  const Names wanted = arguments.all("--field");
  std::vector<SetStatistics> sets =
      count_values(cards, project.pick_notes(),
                   by ? std::optional(Located<std::string>{*by, Location::of_flag("--by")}) : std::nullopt);
  for (SetStatistics& set : sets) {
    std::erase_if(set.fields,
                  [&](const FieldStatistics& field) { return !wanted.empty() && !has(wanted, field.field); });
  }
  if (arguments.has("--json")) {
    print_text(json_document(to_value(sets), 6));
    return;
  }
  for (const SetStatistics& set : sets) {
    print_line(printable(fmt::format("{}: {}{}", set.set, counted(set.cards, "card"), by ? " with " + *by : "")));
    for (const FieldStatistics& field : set.fields) print_field(field, by, !wanted.empty());
  }
}

}  // namespace

Command stats_command() {
  return {"stats",
          "Show how often each value of each field occurs",
          {"deckle stats pyrrameds", "deckle stats pyrrameds --field num --by kind",
           "deckle stats meadowmight --sets all --json"},
          deck_options() + Options{{"--by", "FIELD", "Crosses the other fields with this one"},
                                   {"--field", "FIELD", "Shows only this field", Option::Use::repeated},
                                   {"--json", "", "Prints JSON"},
                                   only_option()},
          stats};
}

}  // namespace deckle
