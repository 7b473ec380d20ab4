#include "app/cli/command.hpp"
#include "app/cli/lock_file.hpp"

namespace deckle {
namespace {

void lock(const Arguments& arguments, Files& files) {
  const Project project = open_to_draw(arguments, files, true);
  const LaidOutDeck laid_out(project, project.cards(), Purpose::lock, progress_bar());
  laid_out.problems().throw_if_errors();

  RecordOptions options{.replaces = arguments.has("--replace")};
  if (arguments.has("--note")) options.note = arguments.text("--note");
  report(filtered(project.notes(), [](const Diagnostic& note) { return note.severity == Severity::note; }));
  write_lock(project.deck().path(),
             [&](Output& output) { return new_lock(laid_out, options, output, progress_bar()); });
  report(unlike_last_build(project));
  forget_build(project);
}

}  // namespace

Command lock_command() {
  return {"lock",
          "Record the deck as printed, so that tweaks keep its cards",
          {"deckle lock my-game.yaml", "deckle lock my-game.yaml --sets all --ink low --note \"Cheaper archers\""},
          drawing_options() + print_options({"ink"}) +
              Options{{"--replace", "", "Forgets that any other sets were printed"}, note_option()},
          lock};
}

}  // namespace deckle
