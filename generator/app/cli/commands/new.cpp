#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/wording.hpp"
#include "platform/shell.hpp"
#include "scaffold/starter.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

TableRequest table_request(const Arguments& arguments) {
  TableRequest request{arguments.text("--from"),
                       {arguments.all("--sheet"), Location::of_flag("--sheet")},
                       {arguments.all("--at"), Location::of_flag("--at")},
                       {std::nullopt, Location::of_flag("--encoding")}};
  if (const auto encoding = arguments.get("--encoding")) request.encoding.value = encoding->text();
  return request;
}

void print_choices(const Starter& starter, const fs::path& folder) {
  const auto path = [&](const fs::path& file) { return printable((folder / file).lexically_normal().string()); };
  for (const ColumnChoices& choices : starter.choices) {
    print_line(starter.choices.size() == 1 ? fmt::format("Columns taken, from {}:", counted(choices.rows, "row"))
                                           : fmt::format("Columns taken for {}, from {}:", printable(choices.group),
                                                         counted(choices.rows, "row")));
    for (const auto& [part, columns] : choices.parts) {
      print_line(fmt::format("  {:<9} {}", part, columns.empty() ? "(none)" : printable(join(columns, ", "))));
    }
    print_line(
        fmt::format("To change them, edit the top of {}, or 'copies' in {}", path(choices.file), path(starter.deck)));
  }
}

void create(const Arguments& arguments, Files& files) {
  arguments.forbid_together("--from", "--like");
  arguments.forbid_together("--playtest", "--like");
  const bool playtest = arguments.has("--playtest");
  const auto from = arguments.get("--from");
  const auto like = arguments.get("--like");
  for (const char* flag : {"--sheet", "--at", "--encoding"}) {
    if (arguments.has(flag) && !from)
      throw Error(Location::of_flag(flag), "this is about a data file", "name one with --from");
  }
  const fs::path folder = arguments.get_or("DIR", "").path();
  const std::string name = printable(absolute_path(folder).filename().string());
  const Starter starter = like   ? starter_like(like->text(), like->where(), files)
                          : from ? starter_from_table(name, folder, table_request(arguments), playtest, files)
                                 : example_starter(name, playtest);
  write_starter(starter, folder, files);
  report(starter.notes);
  const std::string deck = (folder / starter.deck).lexically_normal().string();
  print_line(fmt::format("Wrote {} and {}", deck, counted(starter.files.size() - 1, "other file")));
  if (from && starter.data.empty()) {
    print_line(fmt::format("The deck reads {} itself, so each build has your latest edits", printable(from->text())));
  } else if (from) {
    print_line(fmt::format("The deck reads {}, a copy; from now on, edit that one", (folder / starter.data).string()));
  }
  const Names trusted = mapped(starter.trusted, [](auto& place) { return printable(shortest_path(place).string()); });
  if (!trusted.empty()) print_line("Outside its folder, it is trusted to read " + enumerate(trusted, "and"));
  print_choices(starter, folder);
  print_line(fmt::format("Next: deckle build {}", shell_quoted(deck)));
  if (playtest) print_line(fmt::format("To play the game in playtest.lua: deckle simulate {}", shell_quoted(deck)));
}

}  // namespace

Command new_command() {
  return {"new",
          "Start a deck of your own",
          {"deckle new my-game", "deckle new my-game --from cards.xlsx", "deckle new my-game --like pyrrameds"},
          {{"DIR", "", "The folder to write to; no file in it is overwritten", Option::Use::required},
           {"--from", "FILE", "Builds the deck around the columns of this workbook, or CSV, TSV, YAML or JSON file"},
           {"--sheet", "NAME", "Takes the cards from this sheet; by default, from each that looks like cards",
            Option::Use::repeated},
           {"--at", "PATH", "Where the cards are in a YAML or JSON file, as in 'suits.*.cards'", Option::Use::repeated},
           {"--encoding", "NAME", "The encoding of a text file that is not Unicode, such as windows-1250"},
           {"--playtest", "", "Adds a small game in Lua, which 'deckle simulate' plays at once"},
           {"--like", "GAME", "Copies a bundled game, with its templates and art"}},
          create};
}

}  // namespace deckle
