#include "project/output/strings.hpp"

#include "app/cli/command.hpp"

namespace deckle {
namespace {

void strings(const Arguments& arguments, Files& files) {
  if (!arguments.has("--lang")) {
    throw Error(Location::of_flag("--lang"), "the language to translate into is missing", "add --lang de, for example");
  }
  const DeckOptions options = read_deck_options(arguments, files);
  if (!arguments.has("--output")) {
    print_text(strings_csv(options, files, progress_bar()));
    return;
  }
  const Target target = output_file(arguments, language_tag(arguments.get_or("--lang", "")) + ".csv", files);
  Diagnostics notes;
  write_strings(options, files, target, notes, progress_bar());
  report(notes.all());
  print_line("Wrote " + path_text(target.path));
}

}  // namespace

Command strings_command() {
  return {"strings",
          "List the deck's texts as CSV, for a translator",
          {"deckle strings pyrrameds --lang de", "deckle strings my-game.yaml --lang fr -o fr.csv"},
          drawing_options() + Options{{"--output", "FILE.csv", "Writes a file, or adds to a translator's"}},
          strings};
}

}  // namespace deckle
