#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/wording.hpp"
#include "scaffold/starter.hpp"

namespace deckle {
namespace {

void create(const Arguments& arguments) {
  arguments.forbid_together("--from", "--like");
  const std::filesystem::path folder = arguments.get_or("DIR", "").path();
  const std::string name =
      printable((std::filesystem::absolute(folder).lexically_normal() / "").parent_path().filename().string());
  const auto from = arguments.get("--from");
  const auto like = arguments.get("--like");
  const Starter starter = like   ? starter_like(like->text(), like->where())
                          : from ? starter_from_table(name, from->text())
                                 : example_starter(name);
  write_starter(starter, folder);
  report(starter.notes);
  const std::string deck = (folder / starter.deck).lexically_normal().string();
  print_line(fmt::format("Wrote {} and {}", deck, counted(starter.files.size() - 1, "other file")));
  if (std::error_code error; from && !std::filesystem::equivalent(from->text(), folder / starter.data, error)) {
    print_line(fmt::format("The deck reads {}, a copy; from now on, edit that one", (folder / starter.data).string()));
  }
  print_line(fmt::format("Next: deckle build {}", shell_quoted(deck)));
}

}  // namespace

Command new_command() {
  return {"new",
          "Start a deck of your own",
          {"deckle new my-game", "deckle new my-game --from cards.csv", "deckle new my-game --like pyrrameds"},
          {{"DIR", "", "The folder to write to; no file in it is overwritten", Option::Use::required},
           {"--from", "FILE", "Builds the deck around the columns of this workbook, or CSV, TSV, YAML or JSON file"},
           {"--like", "GAME", "Copies a bundled game, with its templates and art"}},
          create};
}

}  // namespace deckle
