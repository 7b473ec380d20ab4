#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/common/starting.hpp"
#include "core/length.hpp"
#include "core/wording.hpp"
#include "platform/shell.hpp"
#include "scaffold/starter.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

void print_choices(const Starter& starter, const fs::path& folder) {
  const auto path = [&](const fs::path& file) { return printable(path_text(normal_path(folder / file))); };
  for (const ColumnChoices& choices : starter.choices) {
    print_line(starter.choices.size() == 1 ? fmt::format("Columns taken, from {}:", counted(choices.rows, "row"))
                                           : fmt::format("Columns taken for {}, from {}:", printable(choices.group),
                                                         counted(choices.rows, "row")));
    for (const auto& [part, columns] : choices.parts) {
      print_line(fmt::format("  {:<9} {}", part, columns.empty() ? "(none)" : printable(join(columns, ", "))));
    }
    print_line(
        fmt::format("To change them, run new again with --as PART=COLUMN; or edit the top of {}, or 'copies' in {}",
                    path(choices.file), path(starter.deck)));
  }
}

void create(const Arguments& arguments, Files& files) {
  const auto from = arguments.get("--from");
  const fs::path folder = arguments.get_or("DIR", "").path();
  const Starter starter = starter_for(arguments, folder, files);
  write_starter(starter, folder, files);
  report(starter.notes);
  const std::string deck = path_text(normal_path(folder / starter.deck));
  print_line(fmt::format("Wrote {} and {}", deck, counted(starter.files.size() - 1, "other file")));
  if (from && starter.data.empty()) {
    print_line(fmt::format("The deck reads {} itself, so each build has your latest edits", printable(from->text())));
  } else if (from && is_web_address(from->text())) {
    print_line(fmt::format("The deck reads {}; after editing the sheet online, run: deckle pull {}",
                           path_text(folder / starter.data), shell_quoted(deck)));
  } else if (from) {
    print_line(fmt::format("The deck reads {}, a copy; from now on, edit that one", path_text(folder / starter.data)));
  }
  const Names trusted = mapped(starter.trusted, [](auto& place) { return printable(path_text(shortest_path(place))); });
  if (!trusted.empty()) print_line("Outside its folder, it is trusted to read " + enumerate(trusted, "and"));
  if (starter.look) {
    print_line(fmt::format("Its look is {}, at {}; --look and --size choose others", name_of(*starter.look, look_names),
                           to_string(starter.size)));
  }
  for (const std::string& line : starter.taken) print_line(line);
  if (!starter.taken.empty()) print_line("If that is wrong, run new again with --size, or edit the groups in " + deck);
  print_choices(starter, folder);
  print_line(fmt::format("Next: deckle build {}", shell_quoted(deck)));
  if (arguments.has("--playtest"))
    print_line(fmt::format("To play the game in playtest.lua: deckle simulate {}", shell_quoted(deck)));
}

}  // namespace

Command new_command() {
  return {
      "new",
      "Start a deck of your own",
      {"deckle new my-game", "deckle new my-game --from cards.xlsx", "deckle new my-game --like pyrrameds"},
      {{"DIR", "", "The folder to write to; no file of yours is overwritten", Option::Use::required},
       {"--from", "SOURCE",
        "Builds the deck around a workbook, a CSV, TSV, YAML or JSON file, a folder of finished pictures, or an online "
        "sheet"},
       {"--sheet", "NAME", "Takes the cards from this sheet; by default, from each that looks like cards",
        Option::Use::repeated},
       {"--at", "PATH", "Where the cards are in a YAML or JSON file, as in \"suits.*.cards\"", Option::Use::repeated},
       {"--encoding", "NAME", "The encoding of a text file that is not Unicode, such as windows-1250"},
       {"--as", "PART=COLUMN", "Corrects a guess, as in title=Nickname; art= takes none", Option::Use::repeated},
       {"--no-header", "", "Takes the first row for a card"},
       {"--look", "classic|full-art|text|tile|counter", "How the cards look; by default, as suits the data"},
       {"--size", "SIZE", "Any size, such as bridge or 40x40mm; the look fits itself to it"},
       {"--playtest", "", "Adds a small game in Lua, which 'deckle simulate' plays at once"},
       {"--like", "GAME", "Copies a bundled game, with its templates and art"}},
      create};
}

}  // namespace deckle
