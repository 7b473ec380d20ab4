#include "project/output/strings.hpp"

#include "app/cli/console.hpp"
#include "app/cli/deck_options.hpp"
#include "platform/output.hpp"

namespace deckle {
namespace {

void strings(const Arguments& arguments) {
  if (!arguments.has("--lang")) {
    throw Error(Location::of_flag("--lang"), "the language to translate into is missing", "add --lang de, for example");
  }
  Files files;
  const DeckOptions options = read_deck_options(arguments);
  const std::string csv = strings_csv(options, files, progress_bar());
  if (!arguments.has("--output")) {
    print_text(csv);
    return;
  }
  const std::filesystem::path path = output_path(arguments, language_tag(arguments.get_or("--lang", "")) + ".csv");
  // Without a byte order mark, Excel would not read it as UTF-8.
  write_file(path, "\uFEFF" + csv);
  print_line("Wrote " + path.string());
}

}  // namespace

Command strings_command() {
  return {"strings",
          "List the deck's texts as CSV, for a translator",
          {"deckle strings pyrrameds --lang de", "deckle strings my-game.yaml --lang fr -o fr.csv"},
          drawing_options() + Options{{"--output", "FILE.csv", "Writes a file, which may be the language's own"}},
          strings};
}

}  // namespace deckle
