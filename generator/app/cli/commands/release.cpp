#include "project/release/release.hpp"

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

void make_release(const Arguments& arguments, Files& files) {
  // A slip in -o is told before the work.
  if (arguments.has("--output")) output_file(arguments, "release.zip", files);
  const Release release(read_deck_options(arguments, files), files);
  settle(release.problems(), arguments.has("--strict"));
  const Target target = output_file(arguments, release_name(release.project()), files);
  const Writer zip = [&](const Sink& sink) { release.write_zip(sink); };
  write_file(target, zip, inputs_of(release.project()));
  print_line(fmt::format("Wrote {}: {}, in {}", path_text(target.path),
                         counted(release.project().cards().size(), "card"), counted(release.file_count(), "file")));
}

}  // namespace

Command release_command() {
  return {"release",
          "Write the whole game as one zip file, for others to print",
          {"deckle release pyrrameds", "deckle release my-game.yaml --sets all --lang de"},
          drawing_options() +
              Options{{"--output", "FILE.zip", "Where to write; by default out/NAME-VERSION.zip"}, strict_option()},
          make_release};
}

}  // namespace deckle
